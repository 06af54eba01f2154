import { peek, quoted, RecordsError, readBytes } from '@weblode/records';
import { isWarc, WarcError } from '@weblode/warc';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { BatchWriter } from '../ingest/batch-writer.js';
import { packAll, type ReadingOptions } from '../ingest/pack.js';
import type { TaskOptions } from '../task.js';
import { readArchive } from './archive.js';
import type { ImportedFile, ImportProblem, Item } from './item.js';
import { readRecords } from './records.js';

export interface ImportOptions extends TaskOptions, ReadingOptions {
  /** Given to every document, in place of any label in the file. */
  label?: string;
  /** Hears of all that was not stored as written. No problem stops the other records or files. */
  onProblem?: (problem: ImportProblem) => void;
}

export type ImportSummary = Record<
  'added' | 'replaced' | 'unchanged' | 'skipped' | 'failed',
  number
>;

/**
 * Streams records from JSON Lines, CSV or TSV files, and pages from WARC files, into the corpus.
 * The kind of a file, and whether it is gzipped, is told from its bytes. `-` is standard input.
 */
export async function importFiles(
  corpus: Corpus,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportSummary> {
  const { label, signal, onProgress, onProblem } = options;
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  const problems = { skipped: 0, failed: 0 };
  const writer = new BatchWriter(corpus.store);
  const ids = new Set<string>();
  let done = 0;
  try {
    for (const path of new Set(paths)) {
      const report: ImportedFile['report'] = (outcome, message) => {
        // Stopping cuts standard input short, which is no fault of the file.
        signal?.throwIfAborted();
        if (outcome !== 'warning') problems[outcome]++;
        onProblem?.({ path, outcome, message });
      };
      const items = readItems({ path, label, report });
      for await (const [{ place }, prepared] of packAll(corpus, items, options)) {
        if (prepared instanceof Error) {
          const outcome = prepared.code === 'unsupported-type' ? 'skipped' : 'failed';
          report(outcome, `${place}: ${prepared.message}`);
          continue;
        }
        for (const { message } of prepared.warnings) report('warning', `${place}: ${message}`);
        const { id } = prepared.document;
        if (ids.has(id))
          report('warning', `${place}: ${quoted(id)} came before. The last is kept.`);
        ids.add(id);
        await writer.write(prepared);
        onProgress?.({ phase: 'Importing', done: ++done });
      }
      signal?.throwIfAborted();
    }
  } finally {
    await writer.flush();
  }
  return { ...writer.counts, ...problems };
}

async function* readItems(file: ImportedFile): AsyncGenerator<Item> {
  try {
    const { head, all } = await peek(readBytes(file.path), 32);
    yield* isWarc(head) ? readArchive(all, file) : readRecords(all, file);
  } catch (error) {
    if (!(error instanceof RecordsError || error instanceof WarcError)) throw error;
    file.report('failed', error.message);
  }
}
