import type { Tree } from '@weblode/html-tree';
import type { Document } from './document.js';
import type { ReadOptions } from './engine/options.js';
import { Reading } from './engine/reading.js';
import { writePage } from './formats/page.js';
import { withLanguages } from './language.js';
import type { Hold } from './limits.js';
import type { Parse } from './parser.js';
import type { Resource } from './resource.js';
import { DocumentSink } from './sinks/document-sink.js';

/**
 * Detects a file's type and reads all of it, with the files inside it, into memory.
 *
 * A damaged inner file becomes a warning. For files too big to hold, use `readParts`.
 *
 * @throws {ExtractError} `unsupported-type`, `encrypted`, `truncated`, `malformed` or
 * `limit-exceeded`. An abort throws the signal's reason.
 */
export async function readDocument(
  resource: Resource,
  options: ReadOptions = {},
): Promise<Document> {
  const reading = new Reading(options);
  let held = 0;
  const hold: Hold = (byteCount) => {
    held += byteCount;
    if (held > reading.budget.limits.maxHeldBytes) reading.budget.exceed('maxHeldBytes');
  };
  const documents: Document[] = [];
  await reading.read(resource, (draft) => new DocumentSink(draft, hold, documents));
  return options.language === false ? documents[0] : withLanguages(documents[0]);
}

export interface PageOptions extends Pick<ReadOptions, 'mime' | 'main' | 'language'> {
  readonly name?: string;
  /** The encoding that the page was decoded from. */
  readonly charset?: string;
}

/** Makes the `Document` of a web page that is already parsed. Its `tree` is the one given. */
export function readPage(tree: Tree, options: PageOptions = {}): Promise<Document> {
  const { name, charset, mime = 'text/html', main, language } = options;
  const parse: Parse = async (_, output) => {
    if (charset) output.setCharset(charset);
    writePage(tree, output);
  };
  const parsers = [{ name: 'html', types: [mime], parse }];
  return readDocument({ content: new Uint8Array(0), name }, { mime, main, language, parsers });
}
