import { type Rows, toCsv, toJsonLines } from '@weblode/records/write';
import { bold, formatCount, pad, printable, truncate, widthOf } from './text.js';

export type Format = 'table' | 'json' | 'csv';

/** JSON shows the whole row. People see `columns`, or for each row the lines that `render` makes. */
export interface Layout<Row> {
  /** The CSV columns. Default: the fields of the first row. */
  fields?: readonly (keyof Row & string)[];
  columns?: Columns<Row>;
  render?(row: Row): string;
}

interface Column<Row> {
  heading: string;
  value(row: Row): string | number | null | undefined;
  /** Default: right for numbers, else left. */
  align?: 'left' | 'right';
  /** Longer text is cut. Leave it out for ids, which people copy. */
  maxWidth?: number;
}

/** A field's name stands for the column that shows it under that name. */
export type Columns<Row> = readonly (Column<Row> | (keyof Row & string))[];

const ROWS_MEASURED = 200;

export async function* formatRows<Row extends object>(
  rows: Rows<Row>,
  { fields, columns = [], render }: Layout<Row>,
  format: Format,
): AsyncGenerator<string> {
  if (format !== 'table') return yield* format === 'json' ? toJsonLines(rows) : toCsv(rows, fields);
  const sample: Row[] = [];
  let line = render;
  const begin = (): string => {
    const layout = tableLayout(columns, sample);
    line = layout.line;
    return `${[layout.heading, ...sample.map(line)].join('\n')}\n`;
  };
  for await (const row of rows) {
    if (line) yield `${line(row)}\n`;
    else if (sample.push(row) === ROWS_MEASURED) yield begin();
  }
  if (!line && sample.length > 0) yield begin();
}

/** Fits the columns to the sample; later rows that are wider push the line out and lose nothing. */
function tableLayout<Row>(given: Columns<Row>, sample: readonly Row[]) {
  const columns = given.map(
    (column): Column<Row> =>
      typeof column === 'string'
        ? { heading: column, value: (row) => row[column] as string }
        : column,
  );
  const fitted = columns.map((column) => {
    const widths = sample.map((row) => widthOf(cell(column, row)));
    const width = widths.reduce((a, b) => Math.max(a, b), widthOf(column.heading));
    const isNumeric = sample.some((row) => typeof column.value(row) === 'number');
    return { width, align: column.align ?? (isNumeric ? 'right' : 'left') };
  });
  const join = (cells: string[]): string =>
    cells
      .map((text, i) => pad(text, fitted[i].width, fitted[i].align))
      .join('  ')
      .trimEnd();
  return {
    heading: bold(join(columns.map(({ heading }) => printable(heading)))),
    line: (row: Row): string => join(columns.map((column) => cell(column, row))),
  };
}

/** The lines of a whole table. It has no heading line if no column has a heading. */
export function tableLines<Row>(rows: readonly Row[], columns: Columns<Row>): string[] {
  const { heading, line } = tableLayout(columns, rows);
  const lines = rows.map(line);
  return columns.some((column) => typeof column === 'string' || column.heading !== '')
    ? [heading, ...lines]
    : lines;
}

function cell<Row>({ value, maxWidth }: Column<Row>, row: Row): string {
  const content = value(row) ?? '';
  if (typeof content === 'number') {
    return Number.isInteger(content) ? formatCount(content) : content.toFixed(3);
  }
  return maxWidth ? truncate(printable(content), maxWidth) : printable(content);
}
