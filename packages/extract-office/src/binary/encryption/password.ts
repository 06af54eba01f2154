import { ExtractError } from '@weblode/extract-core';

/** Excel encrypts with this when a workbook is only protected against changes. */
const DEFAULT_PASSWORD = 'VelvetSweatshop';

/**
 * Tries the user's password, then Office's default one. `attempt` gives undefined for a wrong one.
 *
 * @throws {ExtractError} `encrypted` if neither fits.
 */
export function unlock<Key>(
  password: string | undefined,
  attempt: (password: string) => Key | undefined,
): Key {
  const key = (password === undefined ? undefined : attempt(password)) ?? attempt(DEFAULT_PASSWORD);
  if (key !== undefined) return key;
  throw locked(password);
}

export function locked(password: string | undefined): ExtractError {
  const advice =
    password === undefined ? 'Give its password to read it.' : 'The password is wrong.';
  return new ExtractError('encrypted', `The file is encrypted. ${advice}`);
}

export function unsupportedEncryption(): ExtractError {
  return new ExtractError(
    'encrypted',
    'The file is encrypted by a method that cannot be read here. Save a copy without a password.',
  );
}
