import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import {
  afterLease,
  afterReturn,
  type HostReport,
  NEVER,
  NEW_HOST,
  type Pace,
  readyAt,
} from '../frontier/pacing.js';

/** A request that stays open for longer is a long poll, and no longer holds up the others. */
const LONGEST_TURN = 5000;

interface Line {
  pace: Pace;
  last: Promise<unknown>;
  onReturn?: () => void;
}

/** Keeps the requests that pages make to each host's pace, by the same rules as a frontier. */
export class RequestPacer {
  readonly #lines = new LRUCache<string, Line>({ max: 10_000 });

  /** Resolves, in the order of asking, with the function that ends the turn. */
  take(host: string, signal: AbortSignal): Promise<(report?: HostReport) => void> {
    const line = this.#lines.get(host) ?? { pace: NEW_HOST, last: Promise.resolve() };
    this.#lines.set(host, line);
    const turn = line.last.then(() => ready(line, signal)).then(() => begin(line));
    line.last = turn.catch((): void => {});
    return turn;
  }
}

async function ready(line: Line, signal: AbortSignal): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const at = readyAt(line.pace);
    if (at <= Date.now()) return;
    if (at !== NEVER) await sleep(at - Date.now(), undefined, { signal });
    else await new Promise<void>((resolve) => Object.assign(line, { onReturn: resolve }));
  }
}

function begin(line: Line): (report?: HostReport) => void {
  line.pace = afterLease(line.pace, Date.now());
  let isOver = false;
  const end = (report?: HostReport): void => {
    if (isOver) return;
    isOver = true;
    clearTimeout(timer);
    line.pace = afterReturn(line.pace, Date.now(), report);
    line.onReturn?.();
  };
  const timer = setTimeout(end, LONGEST_TURN);
  return end;
}
