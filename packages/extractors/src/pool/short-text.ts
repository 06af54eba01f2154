import { readPlainFormat } from '@weblode/extract-core';
import pLimit from 'p-limit';
import { withFamilies } from '../families.js';
import { openInput, type ResolvedInput, readAtOnce } from '../input.js';
import { sizeIfPortable } from './call.js';

/** Larger text would hold up the caller's event loop, and could take all of its memory. */
const MAX_BYTES = 8 * 2 ** 20;
/** Reading so little takes less time than the trips to another thread to open, read and close it. */
const MOST_BYTES_AT_ONCE = 2 ** 18;

/** However many calls come at once, they do not use up file descriptors. */
const withFewOpen = pLimit(32);

/** Loads an input if it is short text in a plain format, which is read faster than it is sent. */
export async function loadShortText(
  input: ResolvedInput,
  mime: string | undefined,
): Promise<{ bytes: Uint8Array; mime: string } | null> {
  const size = sizeIfPortable(input.content) ?? Infinity;
  if (size > MAX_BYTES) return null;
  const options = { ...withFamilies({}), mime };
  const { content } = input;
  const isSmall = size > 0 && size <= MOST_BYTES_AT_ONCE;
  const bytes = isSmall && (typeof content === 'string' ? readAtOnce(content) : content);
  if (bytes) return readPlainFormat({ ...input, content: bytes }, options);
  return withFewOpen(async () => {
    const resource = await openInput(input);
    return readPlainFormat(resource, options).finally(resource.close);
  });
}
