import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { storable } from '../storable.js';

// The first byte tells which. Short values would gain less than it costs to start Brotli.
const PLAIN = 0;
const COMPRESSED = 1;
const SHORTEST_COMPRESSED = 300;

export function compress(value: string): Uint8Array {
  const text = storable(value) as string;
  const isShort = text.length < SHORTEST_COMPRESSED;
  const body = isShort ? Buffer.from(text) : brotli(text);
  // Not from Node's shared pool, all of which `structuredClone` would copy.
  const bytes = new Uint8Array(1 + body.length);
  bytes[0] = isShort ? PLAIN : COMPRESSED;
  bytes.set(body, 1);
  return bytes;
}

export function decompress(bytes: Uint8Array): string {
  const body = Buffer.from(bytes.buffer, bytes.byteOffset + 1, bytes.length - 1);
  return (bytes[0] === PLAIN ? body : brotliDecompressSync(body)).toString();
}

/** Quality 5 takes about the time of deflate. A window no larger than the text is quicker to set up. */
function brotli(text: string): Buffer {
  const window = Math.min(22, Math.max(12, Math.ceil(Math.log2(text.length))));
  return brotliCompressSync(text, {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: 5,
      [constants.BROTLI_PARAM_LGWIN]: window,
      [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
    },
  });
}
