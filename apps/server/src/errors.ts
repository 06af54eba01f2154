export type ServerErrorCode =
  /** The server cannot be started with these options. */
  | 'invalid-option'
  /** The host and port cannot be listened on. */
  | 'cannot-listen'
  | 'invalid-request'
  /** The token is missing or wrong. */
  | 'unauthorized'
  /** The request names another host, or comes from another site's page. */
  | 'forbidden'
  | 'not-found'
  | 'wrong-method'
  | 'not-acceptable'
  | 'already-running'
  | 'too-large'
  | 'unsupported-encoding'
  /** A queue is full, or the server is shutting down. */
  | 'busy'
  /** The client left before it had its answer. */
  | 'cancelled'
  /** The process that was doing the work died. */
  | 'crashed';

export class ServerError extends Error {
  override readonly name = 'ServerError';
  readonly code: ServerErrorCode;

  constructor(code: ServerErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
