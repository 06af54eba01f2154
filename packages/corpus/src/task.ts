import { setImmediate as nextTurn } from 'node:timers/promises';

export interface Progress {
  /** What is being done, such as `Reading`. */
  phase: string;
  done: number;
  /** Absent while unknown. It may grow, as a crawl's does. */
  total?: number;
  /** Further figures, in words. */
  detail?: string;
}

/** Taken by all long work. An abort rejects with the signal's reason, and keeps what was stored. */
export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const TURN_MS = 50;

/** Passes items on, stopping now and then to report, and to let Ctrl-C and other requests in. */
export async function* paced<Item>(
  items: AsyncIterable<Item>,
  { phase, total }: { phase: string; total: number },
  { signal, onProgress }: TaskOptions,
): AsyncGenerator<Item> {
  let done = 0;
  let turnEnds = 0;
  for await (const item of items) {
    if (performance.now() >= turnEnds) {
      onProgress?.({ phase, done, total });
      await nextTurn();
      turnEnds = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
    yield item;
    done++;
  }
  onProgress?.({ phase, done, total });
}
