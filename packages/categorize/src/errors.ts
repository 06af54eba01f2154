export type CategorizeErrorCode =
  | 'invalid-option'
  /** The examples have fewer than two labels. */
  | 'too-few-categories'
  /** A category has no example with words, or too few to test on. */
  | 'too-few-teachers'
  /** This is not a saved model, or it is damaged. */
  | 'malformed'
  /** A later release saved this model. */
  | 'newer-format';

/** Every error that this package throws. Programs test `code`; people read `message`. */
export class CategorizeError extends Error {
  override readonly name = 'CategorizeError';
  readonly code: CategorizeErrorCode;

  constructor(code: CategorizeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function assertInteger(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const message = `${name} must be a whole number from ${least} to ${most}, not ${value}.`;
  throw new CategorizeError('invalid-option', message);
}

export function assertIntact(intact: boolean): asserts intact {
  if (!intact) throw new CategorizeError('malformed', 'Its parts do not fit together.');
}
