import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Corpus } from '../corpus.js';
import { type FileJob, type FileResult, readFile } from './read-file.js';

/** Below this many files, starting threads costs more than they save. */
const MIN_FILES_FOR_THREADS = 300;
/** One thread writes to the database, and it cannot keep up with more readers than this. */
const MAX_THREADS = 6;

export interface Readers {
  /** The weight of files to have under way, so that no core waits. */
  readonly capacity: number;
  weigh(file: { size: number }): number;
  read(job: FileJob): Promise<FileResult>;
  close(): Promise<void>;
}

export async function startReaders(
  corpus: Corpus,
  fileCount: number,
  signal?: AbortSignal,
): Promise<Readers> {
  const cores = Math.min(availableParallelism(), MAX_THREADS);
  if (cores > 1 && fileCount >= MIN_FILES_FOR_THREADS) return startThreads(cores, signal);
  const extractor = await corpus.extractor();
  return {
    capacity: 2 * cores,
    weigh: () => 1,
    read: (job) => readFile(extractor, job, signal),
    close: () => Promise.resolve(),
  };
}

async function startThreads(threads: number, signal?: AbortSignal): Promise<Readers> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: createRequire(import.meta.url).resolve('#file-worker'),
    name: 'read',
    // This process's flags, such as a loader or --input-type, are not meant for the built worker.
    execArgv: [],
    minThreads: threads,
    maxThreads: threads,
    // The threads need work in hand for as long as this one is busy with a commit.
    concurrentTasksPerWorker: 64,
  });
  const stop = (): void => void pool.destroy();
  signal?.addEventListener('abort', stop);
  return {
    // While one thread is on a long file, the others must be able to run far ahead.
    capacity: 256 * threads,
    // Their results wait in memory, so a large file takes the room of up to eight small ones.
    weigh: ({ size }) => Math.min(8, 1 + Math.floor(size / 65_536)),
    read: (job) => pool.run(job),
    async close(): Promise<void> {
      signal?.removeEventListener('abort', stop);
      await pool.destroy();
    },
  };
}
