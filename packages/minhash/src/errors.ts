export type MinHashErrorCode =
  | 'invalid-option'
  | 'invalid-member'
  | 'invalid-key'
  | 'incompatible-sketches'
  | 'malformed'
  | 'newer-format';

/** Every failure of this package. Programs test `code`; the message is for people. */
export class MinHashError extends Error {
  override readonly name = 'MinHashError';
  readonly code: MinHashErrorCode;

  constructor(code: MinHashErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function assertInteger(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  refuseOption(`${name} must be a whole number ${range}, not ${value}.`);
}

export function refuseOption(message: string): never {
  throw new MinHashError('invalid-option', message);
}
