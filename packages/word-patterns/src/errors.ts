export type WordPatternErrorCode = 'empty-side' | 'invalid-labels' | 'invalid-option';

export class WordPatternError extends Error {
  override readonly name = 'WordPatternError';
  readonly code: WordPatternErrorCode;

  constructor(code: WordPatternErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function refuseLabels(message: string): never {
  throw new WordPatternError('invalid-labels', message);
}
