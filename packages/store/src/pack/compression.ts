import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY as dictionary } from './dictionary.js';

// The first byte tells which. Short values would gain less than it costs to start deflate.
const PLAIN = 0;
const DEFLATED = 2;
const SHORTEST_COMPRESSED = 300;
/** Prose repeats itself less than markup does, and so gains little until it is this long. */
const SHORTEST_COMPRESSED_PROSE = 1000;
const SMALLEST_CHUNK = 64;

export function compress(value: string, { isProse = false } = {}): Uint8Array {
  // As in every text that the database is given.
  const raw = Buffer.from(value.includes('\0') ? value.replaceAll('\0', '\uFFFD') : value);
  const isShort = raw.length < (isProse ? SHORTEST_COMPRESSED_PROSE : SHORTEST_COMPRESSED);
  const body = isShort ? raw : deflate(raw);
  // Not from Node's shared pool, all of which `structuredClone` would copy.
  const bytes = new Uint8Array(1 + body.length);
  bytes[0] = isShort ? PLAIN : DEFLATED;
  bytes.set(body, 1);
  return bytes;
}

export function decompress(bytes: Uint8Array): string {
  const body = Buffer.from(bytes.buffer, bytes.byteOffset + 1, bytes.length - 1);
  if (bytes[0] === PLAIN) return body.toString();
  const chunkSize = 4 * body.length + SMALLEST_CHUNK;
  return inflateRawSync(body, { dictionary, chunkSize }).toString();
}

/** Brotli saves a tenth more in twice the time. Tables no larger than the text are quicker to set up. */
function deflate(raw: Uint8Array): Buffer {
  const windowBits = Math.min(15, Math.ceil(Math.log2(raw.length + dictionary.length)) + 1);
  const chunkSize = (raw.length >> 1) + 8 * SMALLEST_CHUNK;
  const memLevel = windowBits - 7;
  return deflateRawSync(raw, { level: 5, dictionary, windowBits, memLevel, chunkSize });
}
