import { pipeline, Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from 'node:zlib';
import { FetchFailure } from './failure.js';

export const ACCEPTED_ENCODINGS = 'gzip, deflate, br';

const MOST_LAYERS = 3;

/** Undoes a `Content-Encoding` as the body is read, so that a size limit can stop a bomb early. */
export function decompress(
  body: AsyncIterable<Uint8Array>,
  contentEncoding: string,
): AsyncIterable<Uint8Array> {
  // Servers put all sorts in this header, such as "none" and "utf-8". Browsers ignore those.
  const layers =
    contentEncoding.toLowerCase().match(/\b(?:gzip|deflate|br|zstd|compress)\b/g) ?? [];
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
  const decoder = decoderFor(encoding, first.value[0]);
  // A failure on either side destroys the decoder, and so reaches whoever is reading it.
  yield* decoder ? pipeline(Readable.from(whole()), decoder, () => {}) : whole();
}

function decoderFor(encoding: string, firstByte: number): Transform | null {
  // Some servers say gzip and send plain text.
  if (encoding === 'gzip') return firstByte === 0x1f ? createGunzip() : null;
  // "deflate" should have a zlib header, but is often sent bare.
  if (encoding === 'deflate')
    return (firstByte & 0x0f) === 8 ? createInflate() : createInflateRaw();
  if (encoding === 'br') return createBrotliDecompress();
  throw new FetchFailure('bad-response', `cannot undo the content encoding "${encoding}"`);
}
