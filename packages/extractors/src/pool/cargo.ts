import type { Hints, Seekable } from '@weblode/extract-core';
import { HEAD_BYTES, isSimpleText } from '@weblode/extract-core/internal/hosting';
import { withFamilies } from '../families.js';
import type { OpenInput } from '../input.js';

/** An input in the form in which it will travel. */
export type Cargo =
  | { readonly isLocal: true; readonly content: Uint8Array }
  | { readonly isLocal: false; readonly content: string | Uint8Array | AsyncIterator<Uint8Array> };

/** Larger text would hold up the caller's event loop, and could take all of its memory. */
const MAX_LOCAL_BYTES = 8 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;

/** Packs an input for a child process without looking at it. */
export function packForChild({ path, content }: OpenInput): Cargo {
  if (content instanceof Uint8Array) return { isLocal: false, content };
  return { isLocal: false, content: path ?? chunksOf(content) };
}

/** Keeps short, simple text in this process, where it is read faster than it could be sent. */
export async function pack(input: OpenInput, mime: string | undefined): Promise<Cargo> {
  const { content } = input;
  const isSimple = (head: Uint8Array): Promise<boolean> => startsSimply(head, input, mime);
  if (content instanceof Uint8Array) {
    const isLocal = content.length <= MAX_LOCAL_BYTES && (await isSimple(content));
    return isLocal ? { isLocal, content } : packForChild(input);
  }
  if (Symbol.asyncIterator in content) return packStream(chunksOf(content), isSimple);
  if (content.size > MAX_LOCAL_BYTES) return packForChild(input);
  const head = await content.read(0, HEAD_BYTES);
  if (!(await isSimple(head))) return packForChild(input);
  const isWhole = head.length === content.size;
  return { isLocal: true, content: isWhole ? head : await content.read(0, content.size) };
}

function startsSimply(bytes: Uint8Array, { name, type }: Hints, mime?: string): Promise<boolean> {
  return isSimpleText(
    { name, type, content: bytes.subarray(0, HEAD_BYTES) },
    { ...withFamilies({}), mime },
  );
}

async function packStream(
  chunks: AsyncIterator<Uint8Array>,
  isSimple: (head: Uint8Array) => Promise<boolean>,
): Promise<Cargo> {
  const held: Uint8Array[] = [];
  let size = 0;
  const endsWithin = async (byteCount: number): Promise<boolean> => {
    while (size <= byteCount) {
      const { done, value } = await chunks.next();
      if (done) return true;
      held.push(value);
      size += value.length;
    }
    return false;
  };
  const isShort = await endsWithin(HEAD_BYTES);
  if ((await isSimple(Buffer.concat(held))) && (isShort || (await endsWithin(MAX_LOCAL_BYTES)))) {
    return { isLocal: true, content: Buffer.concat(held) };
  }
  if (isShort) return { isLocal: false, content: Buffer.concat(held) };
  const next = async (): Promise<IteratorResult<Uint8Array>> => {
    const value = held.shift();
    return value ? { value } : chunks.next();
  };
  return { isLocal: false, content: { next } };
}

function chunksOf(content: Seekable | AsyncIterable<Uint8Array>): AsyncIterator<Uint8Array> {
  return Symbol.asyncIterator in content ? content[Symbol.asyncIterator]() : readInOrder(content);
}

async function* readInOrder(file: Seekable): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    yield await file.read(offset, CHUNK_BYTES);
  }
}
