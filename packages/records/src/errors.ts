export type RecordsErrorCode =
  /** The file cannot be opened, or is not text. */
  | 'unreadable-file'
  /** A table could be read in two ways; the message says how to settle it. */
  | 'ambiguous-table';

export class RecordsError extends Error {
  override readonly name = 'RecordsError';
  readonly code: RecordsErrorCode;

  constructor(code: RecordsErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
