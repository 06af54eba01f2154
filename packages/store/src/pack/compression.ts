import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { storable } from '../storable.js';

// The first byte tells which. Short values would gain less than it costs to start zlib.
const PLAIN = 0;
const DEFLATED = 1;
const SHORTEST_DEFLATED = 400;

export function compress(value: string): Uint8Array {
  const text = storable(value) as string;
  const isShort = text.length < SHORTEST_DEFLATED;
  const body = isShort ? Buffer.from(text) : deflateRawSync(text, { level: 4 });
  // Not from Node's shared pool, all of which `structuredClone` would copy.
  const bytes = new Uint8Array(1 + body.length);
  bytes[0] = isShort ? PLAIN : DEFLATED;
  bytes.set(body, 1);
  return bytes;
}

export function decompress(bytes: Uint8Array): string {
  const body = Buffer.from(bytes.buffer, bytes.byteOffset + 1, bytes.length - 1);
  return (bytes[0] === PLAIN ? body : inflateRawSync(body)).toString();
}
