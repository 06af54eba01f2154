export type CrawlErrorCode = 'invalid-url' | 'invalid-option' | 'invalid-session';

/** A crawl that cannot start. A page that fails is a result, never an error. */
export class CrawlError extends Error {
  override readonly name = 'CrawlError';
  readonly code: CrawlErrorCode;

  constructor(code: CrawlErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
