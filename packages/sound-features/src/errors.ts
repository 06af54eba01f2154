export type SoundFeaturesErrorCode =
  | 'invalid-argument'
  /** The file is of a format, or has a codec, that only another decoder can read. */
  | 'unsupported-encoding'
  | 'malformed'
  | 'incompatible-features';

export class SoundFeaturesError extends Error {
  override readonly name = 'SoundFeaturesError';
  readonly code: SoundFeaturesErrorCode;

  constructor(code: SoundFeaturesErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
