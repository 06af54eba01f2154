import { StoreError, type StoreErrorCode } from '../errors.js';

// Keyed by SQLite's own wording.
const EXPLANATIONS: readonly [RegExp, StoreErrorCode, string][] = [
  [/not a database/, 'not-a-database', 'is not a Weblode database, so it was left alone.'],
  [/malformed/, 'damaged-database', 'is damaged. Restore a copy, or try `sqlite3 .recover`.'],
  [
    /unable to open/,
    'unreachable-database',
    'cannot be opened. Is it a file that you may read, or in a folder that you may write?',
  ],
  [
    /readonly/,
    'read-only-database',
    'is read-only. Check the permissions of the file, its folder, and any -wal or -shm file beside it.',
  ],
  [/is locked/, 'database-busy', 'is being written by another process. Try again when it ends.'],
  [
    /disk is full|disk I\/O error/,
    'disk-full',
    'cannot be written: the disk is full or failing. What was stored is safe; free some space and run the command again.',
  ],
];

/** Turns the failures that a user can mend into a `StoreError`, and returns any other as it is. */
export function explainSqliteError(error: unknown, path: string): unknown {
  if (!(error instanceof Error)) return error;
  for (const [wording, code, explanation] of EXPLANATIONS) {
    if (wording.test(error.message)) {
      return new StoreError(code, `${path} ${explanation}`, { cause: error });
    }
  }
  return error;
}
