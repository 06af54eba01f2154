import { readPlainFormat } from '@weblode/extract-core';
import pLimit from 'p-limit';
import { withFamilies } from '../families.js';
import { openInput, type ResolvedInput } from '../input.js';
import { sizeIfPortable } from './call.js';

/** Larger text would hold up the caller's event loop, and could take all of its memory. */
const MAX_BYTES = 8 * 2 ** 20;

/** However many calls come at once, they do not use up file descriptors. */
const withFewOpen = pLimit(32);

/** Loads an input if it is short text in a plain format, which is read faster than it is sent. */
export async function loadShortText(
  input: ResolvedInput,
  mime: string | undefined,
): Promise<{ bytes: Uint8Array; mime: string } | null> {
  if ((sizeIfPortable(input.content) ?? Infinity) > MAX_BYTES) return null;
  return withFewOpen(async () => {
    const resource = await openInput(input);
    return readPlainFormat(resource, { ...withFamilies({}), mime }).finally(resource.close);
  });
}
