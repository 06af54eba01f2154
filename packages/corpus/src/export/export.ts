import { resolve } from 'node:path';
import type { ColumnType } from '@weblode/records/columns';
import type { DocumentBody, DocumentPassage, DocumentSummary } from '@weblode/store';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { writeWhole } from '../files/write-whole.js';
import { requireMatch } from '../selection.js';
import { type EmbeddedRow, isRendered, type RenderOptions, renderRow } from './render.js';

export interface ExportedDocument
  extends Pick<DocumentSummary, 'id' | 'title' | 'author' | 'published' | 'mime' | 'language'>,
    Pick<DocumentSummary, 'label' | 'category' | 'state' | 'hash' | 'charset' | 'warnings'>,
    Pick<DocumentBody, 'metadata' | 'links'> {
  /** With that of the files inside it. With `to` or `main`, those are in `embedded`, as in `extract`. */
  text: string;
  /** When it was stored, or last changed, went or came back, in ISO 8601. */
  storedAt: string;
  embedded?: EmbeddedRow[];
}

export type ExportOptions = Where & RenderOptions;

// Documents differ in their metadata's keys, and a key may have one value or several: so, JSON text.
export const DOCUMENT_COLUMNS: Record<Exclude<keyof ExportedDocument, 'embedded'>, ColumnType> = {
  id: 'text',
  title: 'text',
  mime: 'text',
  language: 'text',
  label: 'text',
  category: 'text',
  text: 'text',
  metadata: 'json',
  links: 'texts',
  state: 'text',
  storedAt: 'time',
  hash: 'text',
  charset: 'text',
  warnings: 'json',
  author: 'text',
  published: 'text',
};

const PASSAGE: Record<keyof DocumentPassage, ColumnType> = {
  id: 'text',
  url: 'text',
  headings: 'texts',
  text: 'text',
  hash: 'text',
};

/** The selected documents in the order they were first stored, in bounded memory. */
export async function* exportDocuments(
  corpus: Corpus,
  options: ExportOptions = {},
): AsyncGenerator<ExportedDocument> {
  const { where, not } = options;
  await requireMatch(corpus, options);
  const parts = ['metadata', 'links', ...(isRendered(options) ? [] : ['text' as const])] as const;
  for await (const document of corpus.store.documents.read({ where, not, parts })) {
    const values = { ...document, storedAt: new Date(document.storedAt).toISOString() };
    const row = Object.keys(DOCUMENT_COLUMNS).map((name) => [
      name,
      values[name as keyof typeof values],
    ]);
    yield { ...Object.fromEntries(row), ...(await renderRow(corpus, document.id, options)) };
  }
}

/** The passages of the selected documents' main content, of at most `size` characters each. */
export async function* exportPassages(
  corpus: Corpus,
  { where, not, size }: Where & { size?: number } = {},
): AsyncGenerator<DocumentPassage> {
  await requireMatch(corpus, { where, not });
  yield* corpus.store.documents.passages({ where, not, size });
}

export interface TableOptions extends ExportOptions, Pick<TaskOptions, 'signal'> {
  /** Default `parquet`. */
  format?: 'parquet' | 'jsonl';
  /** A row for each passage of at most `size` characters, and not for each document. */
  passages?: boolean;
  size?: number;
}

/** Writes the selected documents as one file whose columns each have one type. Returns its rows. */
export async function exportToTable(
  corpus: Corpus,
  path: string,
  options: TableOptions = {},
): Promise<number> {
  if (resolve(path) === resolve(corpus.location)) {
    throw new CorpusError('invalid-option', `${path} is the corpus itself. Name another file.`);
  }
  const { toParquet, toTypedJsonLines } = await import('@weblode/records/columns');
  const columns = options.passages
    ? PASSAGE
    : { ...DOCUMENT_COLUMNS, ...(isRendered(options) && { embedded: 'json' as const }) };
  const read = options.passages ? exportPassages : exportDocuments;
  const write = options.format === 'jsonl' ? toTypedJsonLines : toParquet;
  let count = 0;
  async function* rows(): AsyncGenerator<object> {
    for await (const row of read(corpus, options)) {
      options.signal?.throwIfAborted();
      count++;
      yield row;
    }
  }
  await writeWhole(path, write(rows(), columns));
  return count;
}
