export type WarcErrorCode =
  /** The file cannot be opened or written. */
  | 'unreadable-file'
  /** The file is no WARC, or is damaged; the message names the record. */
  | 'malformed-file';

export class WarcError extends Error {
  override readonly name = 'WarcError';
  readonly code: WarcErrorCode;

  constructor(code: WarcErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
