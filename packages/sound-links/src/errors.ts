export type SoundLinksErrorCode = 'invalid-option' | 'malformed' | 'newer-format';

export class SoundLinksError extends Error {
  override readonly name = 'SoundLinksError';
  readonly code: SoundLinksErrorCode;

  constructor(code: SoundLinksErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
