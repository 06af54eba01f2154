import { asFault, ExtractError, type Output, unlessDamaged } from '@weblode/extract-core';
import type { Chunks } from '@weblode/extract-core/binary';
/** Reads a part that the text can do without. If it is damaged, warns and gives undefined. */
export function readOptional<T>(output: Output, part: string, read: () => T): T | undefined {
  return unlessDamaged(read, () => output.warn('malformed', `Skipped the damaged ${part}.`));
}

/** Reads a part that the rest of the document can do without. Its faults become warnings. */
export async function tolerateDamage(output: Output, read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    const { code, message } = asFault(error);
    output.warn(code, message);
  }
}

/** Counts what zlib unpacks against the limits, and calls its errors damage. */
export async function* unpacked(zlib: Chunks, output: Output, complaint: string): Chunks {
  try {
    for await (const chunk of zlib) {
      output.charge(chunk.length);
      yield chunk;
    }
  } catch (cause) {
    throw cause instanceof ExtractError
      ? cause
      : new ExtractError('malformed', complaint, { cause });
  }
}

export function damaged(what: string, fault: string): ExtractError {
  return new ExtractError('malformed', `The ${what} is damaged: ${fault}.`);
}
