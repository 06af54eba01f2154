import { decodeStream } from '@weblode/text/charset';
import { addressLikeness } from './address.js';
import { type Bytes, lookAhead, readBytes } from './bytes.js';
import { isJsonDocument, isJsonLines, piecesByBrace, piecesByLine, readJsonRows } from './json.js';
import { detectLayout, splitAtAddress } from './layout.js';
import { FENCE, quoted, RecordsError, type ReportProblem } from './problem.js';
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

const HEAD_CHARACTERS = 1 << 15;
const NOT_TEXT: readonly [start: string, what: string][] = [
  ['PK\x03\x04', 'a workbook or a zip archive. Save the sheet as CSV, or unpack the archive'],
  ['\xd0\xcf\x11\xe0', 'an Office file. Save the sheet as CSV'],
  ['%PDF-', 'a PDF. To store a document, use "weblode add"'],
  ['BZh9', 'packed with bzip2. Unpack it, or use gzip'],
  ['\xfd7zXZ', 'packed with xz. Unpack it, or use gzip'],
  ['\x28\xb5\x2f\xfd', 'packed with zstd. Unpack it, or use gzip'],
];
const MOST_STRAY_CONTROLS = 2;

/**
 * Streams the rows of a CSV, TSV or JSON file, however it was saved. Every line that has
 * content is a row, a header or a comment, or else is reported.
 *
 * @throws {RecordsError} `unreadable-file` or `ambiguous-table`.
 */
export async function* readTable<Field extends string>(
  path: string,
  schema: Schema<Field>,
  report: ReportProblem,
  bytes: Bytes = readBytes(path),
): AsyncGenerator<Row<Field>> {
  const source = decodeStream(textOnly(bytes, path));
  try {
    const { head: chunks, all: text } = await lookAhead(source, HEAD_CHARACTERS);
    const head = chunks.join('');
    if (isBinary(head)) throw refusal(path, 'not a text file');
    if (isJsonDocument(head)) return yield* readJsonRows(piecesByBrace(text), schema, report);
    if (isJsonLines(head)) return yield* readJsonRows(piecesByLine(text), schema, report);
    const layout = detectLayout(head, schema, { path, report });
    if (layout) yield* readDelimitedRows(text, layout, schema, report);
  } finally {
    await source.return(undefined);
  }
}

async function* textOnly(bytes: Bytes, path: string): Bytes {
  let start = '';
  for await (const chunk of bytes) {
    start ||= chunk.toString('latin1', 0, 8);
    const known = NOT_TEXT.find(([magic]) => start.startsWith(magic));
    if (known) throw refusal(path, known[1]);
    yield chunk;
  }
}

/** Scraped text can hold a stray NUL; binary data has other control codes beside it. */
function isBinary(head: string): boolean {
  const controls = head.slice(0, 512).match(/[^\P{Cc}\s]/gu) ?? [];
  return controls.length > MOST_STRAY_CONTROLS && controls.some((code) => code === '\0');
}

function refusal(path: string, what: string): RecordsError {
  return new RecordsError('unreadable-file', `Cannot read ${path}: it is ${what}.`);
}

/** Reads the rows of a delimited file, and reports every one with content that it leaves out. */
async function* readDelimitedRows<Field extends string>(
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
