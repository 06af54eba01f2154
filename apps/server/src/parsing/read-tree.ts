import { type DocumentInfo, ExtractError, type Part } from '@weblode/extractors';

/** An answer in JSON is put together in memory. Plain text, Markdown and XHTML have no such bound. */
const MAX_HELD_CHARACTERS = 256 * 2 ** 20;
const CHARACTERS_PER_DOCUMENT = 2048;

/** A file that has been read, with its content in the pieces in which it came. */
export interface ReadFile {
  info: DocumentInfo;
  readonly pieces: string[];
  readonly embedded: ReadFile[];
}

export interface Reading {
  /** Null if the parser failed before it had anything to give. */
  readonly file: ReadFile | null;
  /** Why the reading stopped early. `file` then holds what came before. */
  readonly error: ExtractError | null;
}

/** Gathers the parts of a file into a tree of the documents in it. */
export async function readTree(parts: AsyncIterable<Part>): Promise<Reading> {
  const outermost: ReadFile[] = [];
  const open: ReadFile[] = [];
  let held = 0;
  try {
    for await (const part of parts) {
      const current = open.at(-1);
      if (part.kind === 'start') {
        const file = { info: part.document, pieces: [], embedded: [] };
        (current?.embedded ?? outermost).push(file);
        open.push(file);
      } else if (part.kind === 'content') current?.pieces.push(part.text);
      else Object.assign(open.pop() ?? {}, { info: part.document });
      held += part.kind === 'content' ? part.text.length : CHARACTERS_PER_DOCUMENT / 2;
      if (held > MAX_HELD_CHARACTERS) throw tooMuchText();
    }
  } catch (error) {
    if (!(error instanceof ExtractError)) throw error;
    return { file: outermost[0] ?? null, error };
  }
  return { file: outermost[0], error: null };
}

function tooMuchText(): ExtractError {
  return new ExtractError(
    'limit-exceeded',
    `The file holds more than ${MAX_HELD_CHARACTERS} characters, too many for JSON. Ask PUT /tika for text/plain.`,
  );
}
