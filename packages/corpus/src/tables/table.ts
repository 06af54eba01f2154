import { type Bytes, lookAhead, readBytes } from './bytes.js';
import { readDelimitedRows } from './delimited-rows.js';
import { piecesByBrace, piecesByLine } from './json-pieces.js';
import { isJsonDocument, isJsonLines, readJsonRows } from './json-rows.js';
import { detectLayout } from './layout.js';
import type { ReportProblem } from './problem.js';
import type { Row, Schema } from './schema.js';
import { readText } from './text.js';

const HEAD_CHARACTERS = 1 << 15;

/**
 * Streams the rows of a CSV, TSV or JSON file, however it was saved. Every line that has
 * content is a row, a header or a comment, or else is reported.
 *
 * @throws {CorpusError} `unreadable-file` or `ambiguous-table`.
 */
export async function* readTable<Field extends string>(
  path: string,
  schema: Schema<Field>,
  report: ReportProblem,
  bytes: Bytes = readBytes(path),
): AsyncGenerator<Row<Field>> {
  const source = readText(bytes, path);
  try {
    const { head: chunks, all: text } = await lookAhead(source, HEAD_CHARACTERS);
    const head = chunks.join('');
    if (isJsonDocument(head)) return yield* readJsonRows(piecesByBrace(text), schema, report);
    if (isJsonLines(head)) return yield* readJsonRows(piecesByLine(text), schema, report);
    const layout = detectLayout(head, schema, { path, report });
    if (layout) yield* readDelimitedRows(text, layout, schema, report);
  } finally {
    await source.return(undefined);
  }
}
