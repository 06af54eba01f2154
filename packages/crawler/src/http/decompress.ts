import { pipeline, Readable, type Transform } from 'node:stream';
import {
  crc32,
  createBrotliDecompress,
  createGunzip,
  createInflate,
  createInflateRaw,
  inflateRawSync,
  type Zlib,
} from 'node:zlib';
import { FetchFailure } from './fetcher.js';

export const ACCEPTED_ENCODINGS = 'gzip, deflate, br';

const CODING = /\b(?:gzip|deflate|br|zstd|compress)\b/g;
const MOST_LAYERS = 3;
/** More than a decoder holds, on either side, at any moment. */
const MOST_BYTES_HELD = 4 * 2 ** 20;
/** With no name, comment or extra field, as servers write it. */
const PLAIN_HEADER = Buffer.from([0x1f, 0x8b, 8, 0]);
const HEADER_BYTES = 10;
const TRAILER_BYTES = 8;

/** Undoes a `Content-Encoding` as the body is read, so that a size limit can stop a bomb early. */
export function decompress(
  body: AsyncIterable<Uint8Array>,
  contentEncoding: string,
): AsyncIterable<Uint8Array> {
  // Servers put all sorts in this header, such as "none" and "utf-8". Browsers ignore those.
  const layers = contentEncoding.toLowerCase().match(CODING) ?? [];
  return [...layers].reduceRight(
    (inner, encoding) => undo(inner, layers.length > MOST_LAYERS ? contentEncoding : encoding),
    body,
  );
}

async function* undo(
  body: AsyncIterable<Uint8Array>,
  encoding: string,
): AsyncGenerator<Uint8Array> {
  const chunks = body[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (encoding !== 'gzip') yield* through(decoderFor(encoding, first.value[0]), whole());
  // Some servers say gzip and send plain text.
  else yield* first.value[0] === 0x1f ? gunzip(whole()) : whole();
}

/** A failure on either side destroys the decoder, and so reaches whoever is reading it. */
function through(decoder: Transform, body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  return pipeline(Readable.from(body), decoder, () => {});
}

async function* gunzip(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  let given = 0;
  async function* kept(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      // An endless body that unpacks to nothing must not fill memory.
      if (size <= given + MOST_BYTES_HELD) packed.push(chunk);
      yield chunk;
    }
  }
  try {
    for await (const chunk of through(createGunzip(), kept())) {
      given += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    const content = gunzipLeniently(Buffer.concat(packed), given + MOST_BYTES_HELD);
    if (!content) throw error;
    yield content.subarray(given);
  }
}

/**
 * The content of a gzip stream that lacks its trailer, or that a script has followed with a newline
 * or a comment. Browsers accept those. zlib's setting for it would pass a stream cut anywhere, so
 * this gives null unless there is one member, whole, and any checksum is right.
 */
function gunzipLeniently(packed: Buffer, maxOutputLength: number): Buffer | null {
  if (!PLAIN_HEADER.equals(packed.subarray(0, PLAIN_HEADER.length))) return null;
  try {
    const unpacked = inflateRawSync(packed.subarray(HEADER_BYTES), { info: true, maxOutputLength });
    const { buffer, engine } = unpacked as unknown as { buffer: Buffer; engine: Zlib };
    const trailer = HEADER_BYTES + engine.bytesWritten;
    if (packed.length < trailer + TRAILER_BYTES) return buffer;
    const next = packed[trailer + TRAILER_BYTES];
    const isJunk = next !== undefined && next !== PLAIN_HEADER[0];
    return isJunk && packed.readUInt32LE(trailer) === crc32(buffer) ? buffer : null;
  } catch {
    return null;
  }
}

function decoderFor(encoding: string, firstByte: number): Transform {
  // "deflate" should have a zlib header, but is often sent bare.
  if (encoding === 'deflate')
    return (firstByte & 0x0f) === 8 ? createInflate() : createInflateRaw();
  if (encoding === 'br') return createBrotliDecompress();
  throw new FetchFailure('bad-response', `cannot undo the content encoding "${encoding}"`);
}
