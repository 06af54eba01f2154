import pg from 'pg';
import { Deadlock, StoreError, type StoreErrorCode } from '../errors.js';

export const USE_UTF8 =
  'Use a database made by `createdb --encoding=UTF8 --locale=C --template=template0`.';

// Keyed by the start of the SQLSTATE.
const EXPLANATIONS: readonly [RegExp, StoreErrorCode, string][] = [
  [/^(?:08|57P|25P03|53300)/, 'unreachable-database', 'Check that the server is running.'],
  [/^3D000/, 'missing-database', 'Create it first, with `createdb`.'],
  [/^28/, 'access-denied', 'Check the user and password.'],
  [/^22P05/, 'database-encoding', USE_UTF8],
  [
    /^(?:42501|3F000)/,
    'access-denied',
    'The user must own, or be able to create, the schema "weblode".',
  ],
  [/^25006/, 'read-only-database', 'Connect to the primary server.'],
  [/^(?:40|55P03)/, 'database-busy', 'Try again.'],
  [/^53100/, 'disk-full', 'What was stored is safe; free some space and run the command again.'],
];

type CodedError = Error & { code?: string };

/** Turns the failures that a user can mend into a `StoreError`, and returns any other as it is. */
export function explain(error: unknown, location: string): CodedError {
  const failure: CodedError = error instanceof Error ? error : new Error(String(error));
  if (!(failure instanceof pg.DatabaseError)) {
    // What does not come from the server comes from the socket, or from a fault of ours.
    if (failure instanceof TypeError) return failure;
    return /password/i.test(failure.message)
      ? new StoreError(
          'access-denied',
          `${location} asks for a password. Add it to the URL, or set PGPASSWORD.`,
        )
      : unreachable(failure, location);
  }
  for (const [state, code, advice] of EXPLANATIONS) {
    if (state.test(failure.code ?? '')) {
      const Kind = failure.code === '40P01' ? Deadlock : StoreError;
      return new Kind(code, `${location}: ${failure.message}. ${advice}`, { cause: error });
    }
  }
  return failure;
}

export function unreachable(cause: CodedError, location: string): StoreError {
  return new StoreError(
    'unreachable-database',
    `Cannot reach ${location}: ${cause.message || cause.code}. Check the address, and that the server is running.`,
    { cause },
  );
}
