import { type Rows, toCsv, toJsonLines } from '@weblode/records/write';
import { type Column, tableLayout } from './table.js';

export type Format = 'table' | 'json' | 'csv';

export type { Rows };

/** JSON shows the whole row. People see `columns`, or for each row the lines that `render` makes. */
export type Layout<Row> = {
  /** The CSV columns. Default: the fields of the first row. */
  fields?: readonly (keyof Row & string)[];
} & ({ columns: readonly Column<Row>[] } | { render(row: Row): string });

const ROWS_MEASURED = 200;

export function formatRows<Row extends object>(
  rows: Rows<Row>,
  layout: Layout<Row>,
  format: Format,
): AsyncIterable<string> {
  if (format === 'json') return toJsonLines(rows);
  if (format === 'csv') return toCsv(rows, layout.fields);
  return 'render' in layout ? asLines(rows, layout.render) : asTable(rows, layout.columns);
}

async function* asLines<Row>(
  rows: Rows<Row>,
  render: (row: Row) => string,
): AsyncGenerator<string> {
  for await (const row of rows) yield `${render(row)}\n`;
}

async function* asTable<Row>(
  rows: Rows<Row>,
  columns: readonly Column<Row>[],
): AsyncGenerator<string> {
  const sample: Row[] = [];
  let line: ((row: Row) => string) | undefined;
  const begin = (): string => {
    const layout = tableLayout(columns, sample);
    line = layout.line;
    return `${[layout.heading, ...sample.map(layout.line)].join('\n')}\n`;
  };
  for await (const row of rows) {
    if (line) yield `${line(row)}\n`;
    else if (sample.push(row) === ROWS_MEASURED) yield begin();
  }
  if (!line && sample.length > 0) yield begin();
}
