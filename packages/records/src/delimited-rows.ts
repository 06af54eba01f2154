import { addressLikeness } from './address.js';
import { splitAtAddress } from './layout.js';
import { FENCE, quoted, type ReportProblem } from './problem.js';
import {
  hasRequired,
  type Layout,
  matchColumns,
  plainHeading,
  type Row,
  rowOf,
  type Schema,
} from './schema.js';
import { type Cells, isBlank, SEPARATOR_LINE, splitRows } from './split.js';
import { unguarded } from './write.js';

/** Reads the rows of a delimited file, and reports every one with content that it leaves out. */
export async function* readDelimitedRows<Field extends string>(
  text: AsyncIterable<string>,
  layout: Layout<Field>,
  schema: Schema<Field>,
  report: ReportProblem,
): AsyncGenerator<Row<Field>> {
  for await (const row of splitRows(text, layout.separator === ' ' ? '\n' : layout.separator)) {
    const { line } = row;
    if (isBlank(row) || isHeader(row, layout) || (schema.list && isComment(row))) continue;
    if (layout.width > 1 && row.cells.length === 1 && FENCE.test(row.cells[0])) continue;
    if (line < layout.firstLine) {
      reportTitle(row, layout, schema, report);
      continue;
    }
    const cells = schema.list ? mendListRow(row.cells, layout, schema.list.address) : row.cells;
    if (cells.slice(layout.width).every((cell) => cell === '')) {
      yield rowOf(line, cells.map(unguarded), layout);
      continue;
    }
    const cause = `${cells.length} cells, where ${layout.width} were expected. Put quotes around a cell that holds ${quoted(layout.separator)}.`;
    report('rejected', line, cause);
  }
}

/** Also where it is repeated, as in files that were joined together. */
function isHeader({ cells }: Cells, { headings }: Layout<string>): boolean {
  const matches = (heading: string, column: number): boolean =>
    (cells[column] ?? '').length <= 2 * heading.length &&
    plainHeading(cells[column] ?? '') === plainHeading(heading);
  return headings.length > 0 && headings.every(matches);
}

/** A label such as `#travel` beside an address is not a comment. */
function isComment({ cells: [first, ...rest] }: Cells): boolean {
  if (!first.startsWith('#')) return false;
  return /^#(?:\s|.*:\/\/)/.test(first) || !rest.some((cell) => addressLikeness(cell) > 0);
}

function reportTitle<Field extends string>(
  { line, cells }: Cells,
  layout: Layout<Field>,
  schema: Schema<Field>,
  report: ReportProblem,
): void {
  const title = cells.join(layout.separator);
  if (line === 1 && SEPARATOR_LINE.test(`${title}\n`)) return;
  const headings = layout.separator === ' ' ? title.split(/\s+/) : cells;
  const named = matchColumns(headings, schema);
  if (hasRequired(named, schema)) return;
  const { address, other } = schema.list ?? {};
  const guessed = other && headings[layout.columns.get(other) ?? -1];
  if (address && guessed && named.has(address)) {
    const cause = `the column ${quoted(guessed)} is read as the ${schema.headings[other][0]}.`;
    report('notice', line, cause);
  } else report('notice', line, `skipped ${quoted(title)}, which looks like a title.`);
}

/** Mends a line typed with spaces for the separator, and a URL with the separator in it. */
function mendListRow<Field extends string>(
  cells: readonly string[],
  { columns, separator, width }: Layout<Field>,
  addressField: Field,
): readonly string[] {
  if (cells.length === 1 && width === 2 && columns.size === 2) return splitAtAddress(cells[0]);
  const surplus = cells.findLastIndex((cell) => cell !== '') + 1 - width;
  if (surplus <= 0) return cells;
  const start = columns.get(addressField) ?? 0;
  // Before the last column, the surplus could as well be part of a later cell.
  if (start < width - 1 || separator === '\t') return cells;
  const parts = cells.slice(start, start + surplus + 1);
  const isOneUrl = parts[0].includes('/') && parts.slice(1).every((part) => !/\s|:\/\//.test(part));
  return isOneUrl ? [...cells.slice(0, start), parts.join(separator)] : cells;
}
