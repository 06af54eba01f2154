import { ExtractError, type Output } from '@weblode/extract-core';

const PART_FAULTS = new Set(['malformed', 'truncated', 'encrypted', 'unsupported-type']);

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

/** Reads a part that the rest of the document can do without. Its faults become warnings. */
export async function tolerateDamage(output: Output, read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof ExtractError && PART_FAULTS.has(error.code))) throw error;
    output.warn(error.code, error.message);
  }
}
