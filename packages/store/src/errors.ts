export type StoreErrorCode =
  /** A document that was to replace no other has the id of one. */
  | 'id-taken'
  | 'missing-database'
  | 'not-a-database'
  | 'newer-format'
  | 'damaged-database'
  | 'unreachable-database'
  | 'access-denied'
  | 'database-encoding'
  | 'read-only-database'
  | 'database-busy'
  | 'changed-meanwhile'
  | 'disk-full'
  | 'target-not-empty'
  | 'invalid-selector'
  | 'invalid-query';

export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The database undid this transaction to let another go on, so it can be run again. */
export class Deadlock extends StoreError {}

export function changedMeanwhile(id: string): StoreError {
  return new StoreError('changed-meanwhile', `${id} changed while it was being read. Try again.`);
}

export function mayOnlyRead(error: unknown): boolean {
  return (
    error instanceof StoreError && ['read-only-database', 'access-denied'].includes(error.code)
  );
}
