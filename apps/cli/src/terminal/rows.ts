import { csvLine } from './csv.js';
import { type Column, tableLayout } from './table.js';

export type Format = 'table' | 'json' | 'csv';

export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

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
  if (format === 'json') return asLines(rows, (row) => JSON.stringify(row));
  if (format === 'csv') return asCsv(rows, layout.fields);
  return 'render' in layout ? asLines(rows, layout.render) : asTable(rows, layout.columns);
}

async function* asLines<Row>(
  rows: Rows<Row>,
  render: (row: Row) => string,
): AsyncGenerator<string> {
  for await (const row of rows) yield `${render(row)}\n`;
}

async function* asCsv<Row extends object>(
  rows: Rows<Row>,
  chosen?: readonly (keyof Row)[],
): AsyncGenerator<string> {
  let fields: readonly (keyof Row)[] | undefined;
  for await (const row of rows) {
    if (!fields) {
      fields = chosen ?? (Object.keys(row) as (keyof Row)[]);
      yield csvLine(fields);
    }
    yield csvLine(fields.map((field) => row[field]));
  }
  if (!fields && chosen) yield csvLine(chosen);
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
