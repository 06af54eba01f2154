import { type Limits, limitExceeded } from '../limits.js';
import { type Resource, type Seekable, type Source, seekableOf } from '../resource.js';

export const HEAD_BYTES = 64 * 1024;
const CHUNK_BYTES = 64 * 1024;
const SMALL_FILE_BYTES = 4 * 2 ** 20;

/** Told how many bytes were taken from a resource, which is the base of the expansion ratio. */
type OnRead = (byteCount: number) => void;

/** Reads a resource's head, and gives the views that detectors and parsers work with. */
export async function openSource(
  resource: Resource,
  limits: Limits,
  onRead: OnRead = (): void => {},
): Promise<Source> {
  const { content } = resource;
  if (content instanceof Uint8Array) {
    return fromSeekable(
      resource,
      seekableOf(content),
      { ...limits, maxHeldBytes: Infinity },
      onRead,
    );
  }
  return Symbol.asyncIterator in content
    ? fromStream(resource, content, limits, onRead)
    : fromSeekable(resource, withFewReads(content), limits, onRead);
}

/** A container is read in hundreds of little pieces, so a small one is cheaper to take whole. */
function withFewReads(file: Seekable): Seekable {
  const { size } = file;
  if (size > SMALL_FILE_BYTES) return file;
  let whole: Promise<Uint8Array> | undefined;
  const read = async (offset: number, length: number): Promise<Uint8Array> => {
    const isHead = offset === 0 && length === HEAD_BYTES;
    if (isHead && !whole) return file.read(offset, length);
    whole ??= file.read(0, size);
    return (await whole).subarray(offset, offset + length);
  };
  return { size, read };
}

async function fromSeekable(
  { name, type }: Resource,
  file: Seekable,
  limits: Limits,
  onRead: OnRead,
): Promise<Source> {
  const { size } = file;
  let uncounted = size;
  const read = async (offset: number, length: number): Promise<Uint8Array> => {
    // Parsers pass lengths that they found in the file, so those are not to be trusted.
    const available = offset >= 0 ? Math.min(length, size - offset) : 0;
    if (!(available > 0)) return new Uint8Array(0);
    if (available > limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', limits);
    // Reading the same bytes again must not earn a file more room to expand.
    const counted = Math.min(available, uncounted);
    uncounted -= counted;
    onRead(counted);
    return file.read(offset, available);
  };
  const head = await file.read(0, Math.min(size, HEAD_BYTES));
  let whole: Promise<Uint8Array> | undefined;
  return {
    name,
    type,
    size,
    head,
    async *stream(): AsyncGenerator<Uint8Array> {
      for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
        yield await read(offset, CHUNK_BYTES);
      }
    },
    bytes(): Promise<Uint8Array> {
      whole ??= read(0, size);
      return whole;
    },
    seekable: async (): Promise<Seekable> => ({ size, read }),
  };
}

async function fromStream(
  { name, type }: Resource,
  content: AsyncIterable<Uint8Array>,
  limits: Limits,
  onRead: OnRead,
): Promise<Source> {
  // Stepped by hand, because leaving a `for await` early would close the caller's stream.
  const iterator = content[Symbol.asyncIterator]();
  let held: Uint8Array[] = [];
  let taken = 0;
  let ended = false;

  const next = async (): Promise<Uint8Array | null> => {
    const step = ended ? null : await iterator.next();
    if (!step || step.done) {
      ended = true;
      return null;
    }
    taken += step.value.length;
    onRead(step.value.length);
    return step.value;
  };
  const holdUpTo = async (byteCount: number): Promise<void> => {
    while (taken <= byteCount) {
      const chunk = await next();
      if (!chunk) return;
      held.push(chunk);
    }
  };
  const joinHeld = (): Uint8Array => {
    if (held.length !== 1) held = [Buffer.concat(held)];
    return held[0];
  };
  const bytes = async (): Promise<Uint8Array> => {
    await holdUpTo(limits.maxHeldBytes);
    if (!ended) throw limitExceeded('maxHeldBytes', limits);
    return joinHeld();
  };

  await holdUpTo(HEAD_BYTES);
  return {
    name,
    type,
    head: joinHeld().subarray(0, HEAD_BYTES),
    get size(): number | null {
      return ended ? taken : null;
    },
    async *stream(): AsyncGenerator<Uint8Array> {
      for (let chunk: Uint8Array | null = joinHeld(); chunk; chunk = await next()) {
        for (let offset = 0; offset < chunk.length; offset += CHUNK_BYTES) {
          yield chunk.subarray(offset, offset + CHUNK_BYTES);
        }
      }
    },
    bytes,
    seekable: async (): Promise<Seekable> => seekableOf(await bytes()),
  };
}
