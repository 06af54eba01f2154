import { countOutcomes, type OutcomeCounts, type Standing } from '@weblode/corpus/crawl';
import type { Store } from '@weblode/store';
import type { StoredRun } from '@weblode/store/crawls';

/** A job's data. With a host it fetches that host's URLs; without, it gives the hosts their jobs. */
export interface Task extends StoredRun {
  readonly host?: string;
  /** How many more pages the job may store, if the run has a limit. */
  readonly quota?: number;
}

/** What is to become of a job once it has run: null ends it. */
export type Rescheduling = { readonly after: number; readonly quota?: number } | null;

/** BullMQ ignores a job whose id it already holds, which makes adding one idempotent. */
export function jobIdOf({ crawl, startedAt, host }: Task): string {
  // An id may not hold a colon, and a host with a port has one.
  return `${crawl}-${startedAt}${host === undefined ? '' : `-${encodeURIComponent(host)}`}`;
}

/** A crawl while it is open to workers: from one start until its end, or Ctrl-C. */
export interface Run extends StoredRun {
  /** The first seed, without any password, for people to know the crawl by. */
  readonly seed: string;
  readonly maxPages?: number;
  /** Where the Redis server is, without any password; null if the jobs are in the database. */
  readonly queue: string | null;
  /** What earlier runs had done. */
  readonly before: OutcomeCounts;
}

const SHORTEST_PAUSE_MS = 500;
const WATCHING_SHARE = 0.1;

/** What has come of a crawl's URLs since `before`. It reads them all, so call it sparingly. */
export async function standingOf(
  store: Store,
  { crawl, before }: Pick<Run, 'crawl'> & Partial<Run>,
): Promise<Standing> {
  const { queued, ...standing } = await countOutcomes(store, crawl);
  // A URL that was skipped can be queued after all, so a count can fall.
  for (const outcome of Object.keys(standing) as (keyof OutcomeCounts)[]) {
    standing[outcome] = Math.max(0, standing[outcome] - (before?.[outcome] ?? 0));
  }
  return { ...standing, queued };
}

/** What `maxPages` counts. */
export function pagesIn({ stored, unchanged }: OutcomeCounts): number {
  return stored + unchanged;
}

/** Pages a second since the run began, to three figures. */
export function rateOf({ startedAt }: Run, counts: OutcomeCounts): number {
  return Number(((1000 * pagesIn(counts)) / Math.max(1000, Date.now() - startedAt)).toPrecision(3));
}

/** How long to rest after a look at the whole crawl, so that looking stays cheap at any size. */
export function pauseAfter(began: number): number {
  return Math.max(SHORTEST_PAUSE_MS, (performance.now() - began) / WATCHING_SHARE);
}
