export type TfIdfErrorCode = 'invalid-option' | 'malformed' | 'newer-format' | 'other-tokenizer';

/** Every error that this package throws. Programs test `code`; the message is for people. */
export class TfIdfError extends Error {
  override readonly name = 'TfIdfError';
  readonly code: TfIdfErrorCode;

  constructor(code: TfIdfErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
