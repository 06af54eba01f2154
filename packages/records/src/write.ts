export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

// A spreadsheet runs a cell that starts like this as a formula, unless a quote mark comes first.
// Text that already looks guarded gets one more, so that a reader can always take one away.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

/** A header and then a line for each row. `fields` are the columns; by default, the first row's. */
export async function* toCsv<Row extends object>(
  rows: Rows<Row>,
  fields?: readonly (keyof Row)[],
): AsyncGenerator<string> {
  let columns: readonly (keyof Row)[] | undefined;
  for await (const row of rows) {
    if (!columns) {
      columns = fields ?? (Object.keys(row) as (keyof Row)[]);
      yield csvLine(columns);
    }
    yield csvLine(columns.map((column) => row[column]));
  }
  if (!columns && fields) yield csvLine(fields);
}

export async function* toJsonLines(rows: Rows<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

/** One record as RFC 4180 has it, with no formula. Lists and objects become JSON. */
export function csvLine(values: readonly unknown[]): string {
  return `${values.map(csvCell).join(',')}\r\n`;
}

function csvCell(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = withoutFormula(typeof value === 'string' ? value : JSON.stringify(value));
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Puts a quote mark before text that a spreadsheet would run. */
export function withoutFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Undoes `withoutFormula`. */
export function unguarded(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}
