import { SuffixArrayError } from '../errors.js';
import type { Symbols } from '../sequence.js';

/** Well under the number of arguments that a call can take. */
const UNITS_A_CALL = 8192;

/** The arrays end to end, little-endian whatever the machine. */
export function packNumbers(arrays: readonly Symbols[]): Uint8Array {
  const bytes = new Uint8Array(arrays.reduce((size, array) => size + array.byteLength, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const array of arrays) {
    if (array.BYTES_PER_ELEMENT === 1) {
      bytes.set(array, at);
    } else if (array.BYTES_PER_ELEMENT === 2) {
      for (let i = 0; i < array.length; i++) view.setUint16(at + 2 * i, array[i], true);
    } else {
      for (let i = 0; i < array.length; i++) view.setInt32(at + 4 * i, array[i], true);
    }
    at += array.byteLength;
  }
  return bytes;
}

/** Reads back what `packNumbers` wrote, as copies. Each method is named for a kind of sequence. */
export class NumberReader {
  readonly #view: DataView;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  bytes(length: number): Uint8Array {
    const { buffer, byteOffset } = this.#view;
    return new Uint8Array(buffer, byteOffset + this.#advance(length), length).slice();
  }

  integers(length: number): Int32Array {
    const at = this.#advance(4 * length);
    const numbers = new Int32Array(length);
    for (let i = 0; i < length; i++) numbers[i] = this.#view.getInt32(at + 4 * i, true);
    return numbers;
  }

  /** Not through `TextDecoder`, which would replace a lone surrogate. */
  string(length: number): string {
    const at = this.#advance(2 * length);
    const pieces: string[] = [];
    for (let start = 0; start < length; start += UNITS_A_CALL) {
      const units: number[] = [];
      const end = Math.min(length, start + UNITS_A_CALL);
      for (let i = start; i < end; i++) units.push(this.#view.getUint16(at + 2 * i, true));
      pieces.push(String.fromCharCode(...units));
    }
    return pieces.join('');
  }

  #advance(byteLength: number): number {
    const at = this.#at;
    this.#at += byteLength;
    if (byteLength >= 0 && this.#at <= this.#view.byteLength) return at;
    throw new SuffixArrayError('malformed', 'This saved index is shorter than its header says.');
  }
}

/** FNV-1a. It catches accidents, and is no defence against forgery. */
export function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}
