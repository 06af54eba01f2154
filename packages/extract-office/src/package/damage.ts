import { ExtractError, type Output } from '@weblode/extract-core';

const PART_FAULTS = new Set(['malformed', 'truncated', 'encrypted', 'unsupported-type']);

/** Reads a part that the rest of the document can do without. Its faults become warnings. */
export async function tolerateDamage(output: Output, read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof ExtractError && PART_FAULTS.has(error.code))) throw error;
    output.warn(error.code, error.message);
  }
}
