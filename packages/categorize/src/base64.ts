import { assertIntact } from './errors.js';

const CHUNK = 8192;

export function encodeBytes(bytes: Uint8Array): string {
  let binary = '';
  for (let i = 0; i < bytes.length; i += CHUNK) {
    // Several times faster than spreading, which goes through an iterator.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + CHUNK));
  }
  return btoa(binary);
}

export function decodeBytes(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Little-endian, whatever the machine. */
export function encodeFloats(values: Float32Array): string {
  const view = new DataView(new ArrayBuffer(values.byteLength));
  for (let i = 0; i < values.length; i++) view.setFloat32(4 * i, values[i], true);
  return encodeBytes(new Uint8Array(view.buffer));
}

export function decodeFloats(text: string, length: number): Float32Array {
  const view = new DataView(decodeBytes(text).buffer);
  assertIntact(view.byteLength === 4 * length);
  const values = new Float32Array(length).map((_, i) => view.getFloat32(4 * i, true));
  assertIntact(values.every(Number.isFinite));
  return values;
}
