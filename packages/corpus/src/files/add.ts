import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Corpus } from '../corpus.js';
import { BatchWriter } from '../ingest/batch-writer.js';
import { packAll, type ReadingOptions } from '../ingest/pack.js';
import type { TaskOptions } from '../task.js';
import { findDeleted } from './deleted.js';
import { isSameRevision, type ListedFile, listFiles } from './list.js';

export interface FileProblem {
  path: string;
  /** `skipped` was met in a folder and is no document; `warning` was stored despite damage. */
  outcome: 'failed' | 'skipped' | 'warning';
  message: string;
}

export interface AddOptions extends TaskOptions, ReadingOptions {
  label?: string;
  /** Hears of each file that was not read whole. No such file stops the others. */
  onProblem?: (problem: FileProblem) => void;
}

export type AddSummary = Record<
  'added' | 'replaced' | 'unchanged' | 'gone' | 'skipped' | 'failed',
  number
>;

type Report = (problem: FileProblem) => void;

/**
 * Stores files, and the files under folders, with their absolute paths as ids. A file that has
 * not changed since it was stored is not read again, so a stopped run carries on where it was.
 * One that has been deleted from a folder is marked as gone.
 */
export async function addFiles(
  corpus: Corpus,
  paths: readonly string[],
  options: AddOptions = {},
): Promise<AddSummary> {
  const problems = { skipped: 0, failed: 0 };
  const report: Report = (problem) => {
    if (problem.outcome !== 'warning') problems[problem.outcome]++;
    options.onProblem?.(problem);
  };
  const listing = await listFiles(paths, {
    signal: options.signal,
    onUnreadable: (path, message, named) =>
      report({ path, outcome: named ? 'failed' : 'skipped', message }),
  });
  const files = listing.files.filter(({ path }) => !isOwnDatabase(corpus, path));
  const changed = await withoutUnchanged(corpus, files, options.label);
  const counts = await storeFiles(corpus, changed, options, report);
  const unchanged = counts.unchanged + files.length - changed.length;
  let gone = 0;
  for (const folder of listing.folders) {
    const deleted = await findDeleted(corpus.store, folder, listing);
    await corpus.store.documents.annotate(deleted.map((id) => ({ id, condition: 'gone' })));
    gone += deleted.length;
  }
  return { ...counts, unchanged, gone, ...problems };
}

/** Closing any handle on a SQLite file drops this process's locks on it, so never open one. */
function isOwnDatabase(corpus: Corpus, path: string): boolean {
  return path.replace(/-(?:wal|shm|journal)$/, '') === resolve(corpus.location);
}

async function withoutUnchanged(
  { store }: Corpus,
  files: ListedFile[],
  label: string | undefined,
): Promise<ListedFile[]> {
  const pending = new Map(files.map((file) => [file.path, file]));
  const unchanged: string[] = [];
  for await (const { id, revision, condition } of store.documents.getMany([...pending.keys()])) {
    if (condition === 'gone' || !isSameRevision(revision, pending.get(id)?.revision)) continue;
    if (pending.delete(id)) unchanged.push(id);
  }
  if (label !== undefined) await store.documents.annotate(unchanged.map((id) => ({ id, label })));
  return [...pending.values()];
}

async function storeFiles(
  corpus: Corpus,
  files: ListedFile[],
  options: AddOptions,
  report: Report,
): Promise<Omit<AddSummary, 'gone' | 'skipped' | 'failed'>> {
  const { label, onProgress } = options;
  const arrivals = files.map(({ path, size, revision, named }) => {
    const origin = { id: path, revision, label, baseUrl: pathToFileURL(path).href };
    return { task: 'packFile' as const, input: path, size, options: { origin }, named };
  });
  const writer = new BatchWriter(corpus.store);
  let done = 0;
  try {
    for await (const [{ input: path, named }, packed] of packAll(corpus, arrivals, options)) {
      if (packed instanceof Error) {
        const isNoDocument = packed.code === 'unsupported-type' && !named;
        report({ path, outcome: isNoDocument ? 'skipped' : 'failed', message: packed.message });
      } else {
        for (const { message } of packed.warnings) report({ path, outcome: 'warning', message });
        await writer.write(packed);
      }
      onProgress?.({ phase: 'Reading', done: ++done, total: files.length });
    }
  } finally {
    await writer.flush();
  }
  return writer.counts;
}
