import { ExtractError, type Output } from '@weblode/extract-core';

export function isDamage(error: unknown): error is ExtractError {
  return (
    error instanceof ExtractError && (error.code === 'malformed' || error.code === 'truncated')
  );
}

/** Reads a part that the text can do without. If it is damaged, warns and gives the fallback. */
export function readOptional<T>(output: Output, part: string, fallback: T, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isDamage(error)) throw error;
    output.warn('malformed', `Skipped the damaged ${part}.`);
    return fallback;
  }
}
