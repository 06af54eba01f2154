/** What one request showed about its host. Times are in milliseconds. */
export interface HostReport {
  /** The least time between requests. */
  readonly delay: number;
  /** How many requests may be open at once. */
  readonly parallel: number;
  /** The time to the response's headers. */
  readonly latency?: number;
  /** The host did not answer, or said that it is overloaded. */
  readonly strained?: boolean;
  /** How long the host asked to be left alone. */
  readonly retryAfter?: number;
}

/** All that a frontier knows of a host. Every frontier moves it on with the functions below. */
export interface Pace {
  readonly delay: number;
  readonly parallel: number;
  readonly open: number;
  readonly lastStart: number;
  readonly restUntil: number;
  /** Extra rest, which doubles with each sign of strain and halves with each good answer. */
  readonly penalty: number;
  readonly recentLatency: number | null;
  readonly usualLatency: number | null;
}

/** One request at a time, until the first report brings the host's terms. */
export const NEW_HOST: Pace = {
  delay: 0,
  parallel: 1,
  open: 0,
  lastStart: 0,
  restUntil: 0,
  penalty: 0,
  recentLatency: null,
  usualLatency: null,
};

/** When a host is ready whose connections are all in use. */
export const NEVER = Number.MAX_SAFE_INTEGER;

const FIRST_PENALTY = 500;
const LEAST_PENALTY = 100;
const LONGEST_EXTRA_REST = 10_000;
const PAUSE = 200;
/** Changes in latency smaller than this are noise. */
const JITTER = 150;

/** The earliest time at which the host may be sent another request. */
export function readyAt(pace: Pace): number {
  if (pace.open >= pace.parallel) return NEVER;
  return Math.max(pace.restUntil, pace.open > 0 ? pace.lastStart + pace.delay : 0);
}

export function afterLease(pace: Pace, now: number): Pace {
  // After a pause the terms may have changed, so one request goes ahead to learn them.
  const paused = pace.open === 0 && now - pace.restUntil > PAUSE;
  return { ...pace, parallel: paused ? 1 : pace.parallel, open: pace.open + 1, lastStart: now };
}

/** The rest runs from the end of a response, so the host never sees a shorter gap than the delay. */
export function afterReturn(pace: Pace, now: number, report?: HostReport): Pace {
  const returned = { ...pace, open: Math.max(0, pace.open - 1) };
  if (!report) return returned;
  const next = {
    ...returned,
    ...latenciesAfter(pace, report.latency),
    delay: report.delay,
    parallel: report.parallel,
    penalty: penaltyAfter(pace.penalty, report),
  };
  const extra = Math.min(Math.max(next.penalty, slowdownOf(next)), LONGEST_EXTRA_REST);
  const rest = Math.max(report.delay + extra, report.retryAfter ?? 0);
  // The clock counts whole milliseconds, so `now` may be almost one behind.
  const until = rest > 0 ? now + Math.ceil(rest) + 1 : now;
  return { ...next, restUntil: Math.max(pace.restUntil, until) };
}

/** For a lease that lapsed: its holder may have sent the request a moment ago. */
export function afterLapse(pace: Pace, now: number): Pace {
  return { ...afterReturn(pace, now), restUntil: Math.max(pace.restUntil, now + pace.delay) };
}

function penaltyAfter(penalty: number, { strained, retryAfter }: HostReport): number {
  if (retryAfter !== undefined) return FIRST_PENALTY;
  if (strained) return Math.min(Math.max(2 * penalty, FIRST_PENALTY), LONGEST_EXTRA_REST);
  return penalty >= 2 * LEAST_PENALTY ? penalty / 2 : 0;
}

function latenciesAfter(pace: Pace, latency: number | undefined): Partial<Pace> {
  if (latency === undefined) return {};
  const usual = pace.usualLatency ?? latency;
  return {
    recentLatency: ((pace.recentLatency ?? latency) + latency) / 2,
    // Falls at once and rises slowly, so it tracks what the host can do when it is at ease.
    usualLatency: Math.min(latency, usual + (latency - usual) / 100),
  };
}

/** A host that has become much slower than usual gets as long to rest as it takes to answer. */
function slowdownOf({ recentLatency, usualLatency }: Pace): number {
  if (recentLatency === null || usualLatency === null) return 0;
  return recentLatency > 2 * usualLatency + JITTER ? recentLatency : 0;
}
