export type ClusterErrorCode =
  /** The call itself is wrong, as when the database is a SQLite file. */
  | 'invalid-option'
  /** The server that holds the queue cannot be reached, or refuses us. */
  | 'unreachable-queue'
  /** The queue was set up by a later release. */
  | 'newer-format';

export class ClusterError extends Error {
  override readonly name = 'ClusterError';
  readonly code: ClusterErrorCode;

  constructor(code: ClusterErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const PASSING = new Set([
  'unreachable-database',
  'database-busy',
  'unreachable-queue',
  'secret-needed',
]);

/** Whether waiting may mend it, as it does when a server restarts. */
export function isOutage(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && PASSING.has(String(error.code));
}

/** One outage fails many calls at once, each in its own words. */
const QUIET_MS = 30_000;

/** Tells the failures that waiting may mend from the rest, and warns of them now and then. */
export class Outages {
  readonly #onWarning: ((message: string) => void) | undefined;
  #quietUntil = 0;

  constructor(onWarning?: (message: string) => void) {
    this.#onWarning = onWarning;
  }

  /** Throws the error, unless it is an outage. */
  tolerate = (error: unknown): void => {
    if (!isOutage(error)) throw error;
    if (performance.now() < this.#quietUntil) return;
    this.#quietUntil = performance.now() + QUIET_MS;
    this.#onWarning?.(`${error.message} Still trying; nothing is lost.`);
  };
}
