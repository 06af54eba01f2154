export type AssociationPathErrorCode =
  /** No page is positive, or none is negative. */
  | 'empty-side'
  | 'invalid-option'
  | 'invalid-pattern'
  /** There are too few pages to keep some back for testing. */
  | 'too-few-pages';

export class AssociationPathError extends Error {
  override readonly name = 'AssociationPathError';
  readonly code: AssociationPathErrorCode;

  constructor(code: AssociationPathErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function refuseOption(message: string): never {
  throw new AssociationPathError('invalid-option', message);
}
