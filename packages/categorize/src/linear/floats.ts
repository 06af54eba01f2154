import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { assertIntact } from '../errors.js';

/** Little-endian, whatever the machine. */
export function encodeFloats(values: Float32Array): string {
  const view = new DataView(new ArrayBuffer(values.byteLength));
  for (let i = 0; i < values.length; i++) view.setFloat32(4 * i, values[i], true);
  return toBase64(new Uint8Array(view.buffer));
}

export function decodeFloats(text: string, length: number): Float32Array {
  const { buffer, byteOffset, byteLength } = fromBase64(text);
  const view = new DataView(buffer, byteOffset, byteLength);
  assertIntact(view.byteLength === 4 * length);
  const values = new Float32Array(length).map((_, i) => view.getFloat32(4 * i, true));
  assertIntact(values.every(Number.isFinite));
  return values;
}
