import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TaskOptions } from '../task.js';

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
