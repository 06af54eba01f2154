import { ByteStream, type Chunks, chunksOf } from '../binary/byte-stream.js';
import { checkLimit, type Limits, limitExceeded } from '../limits.js';
import { type Resource, type Seekable, type Source, seekableOf } from '../resource.js';

const HEAD_BYTES = 64 * 1024;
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
  // What is in memory already takes no more to hold.
  const unlimited = { ...limits, maxHeldBytes: Infinity };
  if (content instanceof Uint8Array)
    return fromSeekable(resource, seekableOf(content), unlimited, onRead);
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
    checkLimit('maxHeldBytes', limits, available);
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
    stream: (): Chunks => chunksOf({ size, read }, 0, size),
    bytes(): Promise<Uint8Array> {
      whole ??= read(0, size);
      return whole;
    },
    seekable: async (): Promise<Seekable> => ({ size, read }),
  };
}

async function fromStream(
  { name, type }: Resource,
  content: Chunks,
  limits: Limits,
  onRead: OnRead,
): Promise<Source> {
  async function* counted(): Chunks {
    for await (const chunk of content) {
      onRead(chunk.length);
      yield chunk;
    }
  }
  const input = new ByteStream(counted());
  const bytes = async (): Promise<Uint8Array> => {
    const held = await input.peek((input.size ?? limits.maxHeldBytes) + 1);
    if (input.size === null) throw limitExceeded('maxHeldBytes', limits);
    return held;
  };
  return {
    name,
    type,
    head: (await input.peek(HEAD_BYTES + 1)).subarray(0, HEAD_BYTES),
    get size(): number | null {
      return input.size;
    },
    stream: (): Chunks => input.rest(CHUNK_BYTES),
    bytes,
    seekable: async (): Promise<Seekable> => seekableOf(await bytes()),
  };
}
