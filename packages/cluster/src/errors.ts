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

/** Makes a function that throws an error unless it is an outage, and warns of those now and then. */
export function tolerating(onWarning?: (message: string) => void): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (!isOutage(error)) throw error;
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + QUIET_MS;
    onWarning?.(`${error.message} Still trying; nothing is lost.`);
  };
}
