export type RenderErrorCode = 'invalid-option' | 'no-browser' | 'not-signed-in';

/** Rendering that cannot go on. A page that fails is a result of the crawl, never an error. */
export class RenderError extends Error {
  override readonly name = 'RenderError';
  readonly code: RenderErrorCode;

  constructor(code: RenderErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
