export type TextErrorCode = 'unknown-charset' | 'missing-dependency';

/** Every error that this package throws. Programs test `code`; people read `message`. */
export class TextError extends Error {
  override readonly name = 'TextError';
  readonly code: TextErrorCode;

  constructor(code: TextErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
