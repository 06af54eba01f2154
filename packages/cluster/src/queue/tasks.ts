/** Names one run of a crawl. */
export interface RunId {
  readonly crawl: string;
  readonly startedAt: number;
}

/** A job's data. With a host it fetches that host's URLs; without, it gives the hosts their jobs. */
export interface Task extends RunId {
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
