import { resolve } from 'node:path';
import type { ColumnType } from '@weblode/records/columns';
import type { DocumentPassage } from '@weblode/store';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { writeWhole } from '../files/write-whole.js';
import type { TaskOptions } from '../task.js';
import {
  type ExportedDocument,
  type ExportOptions,
  exportDocuments,
  exportPassages,
} from './export.js';
import { isRendered } from './render.js';

export interface TableOptions extends ExportOptions, Pick<TaskOptions, 'signal'> {
  /** Default `parquet`. */
  format?: 'parquet' | 'jsonl';
  /** A row for each passage of at most `size` characters, and not for each document. */
  passages?: boolean;
  size?: number;
}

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
