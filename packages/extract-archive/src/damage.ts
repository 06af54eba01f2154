import { ExtractError } from '@weblode/extract-core';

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
