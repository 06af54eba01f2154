import { decodeStream } from '@weblode/text/charset';
import { type Bytes, lookAhead, readBytes } from './bytes.js';
import { readDelimitedRows } from './delimited-rows.js';
import { isJsonDocument, isJsonLines, piecesByBrace, piecesByLine, readJsonRows } from './json.js';
import { detectLayout } from './layout.js';
import { RecordsError, type ReportProblem } from './problem.js';
import type { Row, Schema } from './schema.js';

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
