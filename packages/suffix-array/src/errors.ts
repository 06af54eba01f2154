export type SuffixArrayErrorCode =
  'invalid-sequence' | 'invalid-option' | 'too-long' | 'malformed' | 'newer-format';

/** Every failure of this package. Programs test `code`; the message is for people. */
export class SuffixArrayError extends Error {
  override readonly name = 'SuffixArrayError';
  readonly code: SuffixArrayErrorCode;

  constructor(code: SuffixArrayErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function assertCount(name: string, value: number, least: number): void {
  if (value >= least && (Number.isInteger(value) || value === Infinity)) return;
  throw new SuffixArrayError(
    'invalid-option',
    `${name} must be a whole number of at least ${least}, not ${value}.`,
  );
}

export function refuseSequence(message: string): never {
  throw new SuffixArrayError('invalid-sequence', message);
}
