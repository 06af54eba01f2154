import { ExtractError } from '@weblode/extract-core';

export function cutShort(): ExtractError {
  return new ExtractError('truncated', 'The file ends before its data does.');
}

export function damaged(what: string): ExtractError {
  return new ExtractError('malformed', `The ${what} is damaged.`);
}

export function unsupported(what: string): ExtractError {
  return new ExtractError(
    'unsupported-type',
    `${what} is not supported. Repack it with the default settings.`,
  );
}

export function locked(password: string | undefined): ExtractError {
  const problem = password === undefined ? 'Give its password.' : 'The password is wrong.';
  return new ExtractError('encrypted', `The archive is encrypted. ${problem}`);
}

/** Gives back a fault of the file, and throws anything else: a limit, an abort, a failed read. */
export function asDamage(error: unknown): ExtractError {
  const codes = ['truncated', 'malformed', 'encrypted', 'unsupported-type'];
  if (error instanceof ExtractError && codes.includes(error.code)) return error;
  throw error;
}
