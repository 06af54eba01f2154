export type ScrapeErrorCode =
  /** An example is not on its page; the message shows the nearest text. */
  | 'example-not-found'
  /** The examples are on their pages, but no rule gives them. */
  | 'no-rule-fits'
  | 'invalid-selector'
  | 'malformed-rules'
  | 'newer-format';

/** Every error that this package throws. Programs test `code`; people read `message`. */
export class ScrapeError extends Error {
  override readonly name = 'ScrapeError';
  readonly code: ScrapeErrorCode;

  constructor(code: ScrapeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
