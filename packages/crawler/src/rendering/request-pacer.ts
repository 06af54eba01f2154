import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Explanation } from '../frontier/outcome.js';
import {
  afterLease,
  afterReturn,
  type HostReport,
  NEVER,
  NEW_HOST,
  type Pace,
  readyAt,
} from '../frontier/pacing.js';
import type { Download } from '../http/download.js';

/** A request that stays open for longer is a long poll, and no longer holds up the others. */
const LONGEST_TURN = 5000;

/** What the crawl has to say about the requests of one page. */
export interface PageRules {
  readonly signal: AbortSignal;
  readonly wasScripted?: boolean;
  refusal?(url: URL, isNavigation: boolean): Explanation | null;
  /** Hears of each answer, and gives the terms of its host. */
  report(url: URL, download?: Download): HostReport;
}

interface Line {
  pace: Pace;
  readonly oneAtATime: ReturnType<typeof pLimit>;
  onReturn?: () => void;
}

/** Sends in the order of asking. `onTurn` hears when the waiting has ended, however it did. */
export type Pacer = (
  url: URL,
  rules: PageRules,
  send: () => Promise<Download>,
  onTurn?: () => void,
) => Promise<Download>;

/** Keeps the requests that pages make to each host's pace, by the same rules as a frontier. */
export function createPacer(longestRest: number): Pacer {
  const lines = new LRUCache<string, Line>({ max: 10_000 });
  return async (url, { signal, report }, send, onTurn) => {
    const line = lines.get(url.host) ?? { pace: NEW_HOST, oneAtATime: pLimit(1) };
    lines.set(url.host, line);
    const end = await line.oneAtATime(beginTurn, line, signal).finally(onTurn);
    let download: Download | undefined;
    try {
      download = await send();
      return download;
    } finally {
      // Long rests, and the judging of latency, are for the frontier: no page waits those out.
      const { delay, parallel, retryAfter } = report(url, download);
      end({ delay, parallel, retryAfter: retryAfter && Math.min(retryAfter, longestRest) });
    }
  };
}

/** Waits until the host is ready, and gives the function that ends the turn. */
async function beginTurn(line: Line, signal: AbortSignal): Promise<(report?: HostReport) => void> {
  for (;;) {
    signal.throwIfAborted();
    const at = readyAt(line.pace);
    if (at <= Date.now()) break;
    if (at !== NEVER) await sleep(at - Date.now(), undefined, { signal });
    else await new Promise<void>((resolve) => (line.onReturn = resolve));
  }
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
