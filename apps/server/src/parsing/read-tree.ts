import { type DocumentInfo, ExtractError, type Part } from '@weblode/extractors';

/** An answer in JSON is put together in memory. Plain text, Markdown and XHTML have no such bound. */
const MAX_HELD_CHARACTERS = 256 * 2 ** 20;
/** For the metadata in a part that starts or ends a document. */
const CHARACTERS_PER_EDGE = 512;

const NOT_THE_FILES_FAULT = new Set(['invalid-argument', 'missing-dependency', 'unreadable']);

/** A file that has been read, with its content in the pieces in which it came. */
export interface ReadFile {
  info: DocumentInfo;
  readonly pieces: string[];
  readonly embedded: ReadFile[];
}

/** After an error, `file` holds what came before it, or else only what is known of any file. */
type Reading = { readonly file: ReadFile; readonly error: ExtractError | null };

/** Gathers the parts of a file into a tree of the documents in it. */
export async function readTree(parts: AsyncIterable<Part>, name?: string): Promise<Reading> {
  const outermost: ReadFile[] = [];
  const open: ReadFile[] = [];
  try {
    for await (const part of withinMemory(parts)) {
      if (part.kind === 'start') {
        const file = { info: part.document, pieces: [], embedded: [] };
        (open.at(-1)?.embedded ?? outermost).push(file);
        open.push(file);
      } else if (part.kind === 'content') open[open.length - 1].pieces.push(part.text);
      else (open.pop() as ReadFile).info = part.document;
    }
  } catch (error) {
    if (!(error instanceof ExtractError) || NOT_THE_FILES_FAULT.has(error.code)) throw error;
    return {
      file: outermost[0] ?? { info: infoOfUnread(error, name), pieces: [], embedded: [] },
      error,
    };
  }
  return { file: outermost[0], error: null };
}

/** All that is known of a file whose parser failed before it wrote anything. */
function infoOfUnread(error: ExtractError, name: string | undefined): DocumentInfo {
  const mime = error.mime ?? 'application/octet-stream';
  const metadata = { 'Content-Type': mime, ...(name && { resourceName: name }) };
  const byline = { title: null, author: null, published: null };
  return { mime, charset: null, language: null, ...byline, metadata, warnings: [] };
}

/** @throws {ExtractError} `limit-exceeded` when the parts are too many to hold. */
export async function* withinMemory(parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  let held = 0;
  for await (const part of parts) {
    held += part.kind === 'content' ? part.text.length : CHARACTERS_PER_EDGE;
    if (held > MAX_HELD_CHARACTERS) {
      const message = `The file holds over ${MAX_HELD_CHARACTERS} characters, too many for one answer in memory. Ask for plain text.`;
      throw new ExtractError('limit-exceeded', message);
    }
    yield part;
  }
}
