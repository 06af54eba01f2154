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
