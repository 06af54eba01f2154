import { damaged } from '../damage.js';
import type { BitReader } from './bit-reader.js';

const MAX_CODE_LENGTH = 20;
const SYMBOLS_PER_SELECTOR = 50;
const LAST_RUN_SYMBOL = 1;

/** A canonical Huffman code. Each array is indexed by code length. */
interface Code {
  /** The first 20-bit value that needs a longer code. */
  readonly limits: Int32Array;
  /** What to add to a code to get its place in `symbols`. */
  readonly offsets: Int32Array;
  readonly symbols: number[];
}

/** Undoes the Huffman, run-length and move-to-front stages of a block. Gives the block's length. */
export function readSymbols(bits: BitReader, block: Int32Array): number {
  const recent = readUsedBytes(bits);
  const codes = readCodes(bits, recent.length + 2);
  let length = 0;
  let runWeight = 1;
  for (const code of codes) {
    for (let left = SYMBOLS_PER_SELECTOR; left > 0; left--) {
      const symbol = readSymbol(bits, code);
      if (symbol > recent.length) return length;
      let count = 1;
      if (symbol <= LAST_RUN_SYMBOL) {
        count = runWeight << symbol;
        runWeight *= 2;
      } else {
        moveToFront(recent, symbol - 1);
        runWeight = 1;
      }
      if (length + count > block.length) throw damaged('bzip2 data');
      for (const byte = recent[0]; count > 0; count--) block[length++] = byte;
    }
  }
  throw damaged('bzip2 data');
}

function readSymbol(bits: BitReader, { limits, offsets, symbols }: Code): number {
  const ahead = bits.peek(MAX_CODE_LENGTH);
  for (let length = 1; length <= MAX_CODE_LENGTH; length++) {
    if (ahead >= limits[length]) continue;
    bits.skip(length);
    return symbols[(ahead >> (MAX_CODE_LENGTH - length)) + offsets[length]];
  }
  throw damaged('bzip2 data');
}

function moveToFront(list: Uint8Array, index: number): void {
  const value = list[index];
  for (let i = index; i > 0; i--) list[i] = list[i - 1];
  list[0] = value;
}

function readUsedBytes(bits: BitReader): Uint8Array {
  const used: number[] = [];
  const rows = bits.read(16);
  for (let row = 0; row < 16; row++) {
    if (!(rows & (0x8000 >> row))) continue;
    for (let column = 0; column < 16; column++) if (bits.read(1)) used.push(row * 16 + column);
  }
  return Uint8Array.from(used);
}

/** The code of each group of fifty symbols. */
function readCodes(bits: BitReader, alphabetSize: number): Code[] {
  const order = Uint8Array.from({ length: bits.read(3) }, (_, i) => i);
  const selectors = Array.from({ length: bits.read(15) }, () => {
    let index = 0;
    while (index < order.length && bits.read(1)) index++;
    if (index === order.length) throw damaged('bzip2 data');
    moveToFront(order, index);
    return order[0];
  });
  const codes = Array.from(order, () => buildCode(readLengths(bits, alphabetSize)));
  return selectors.map((selector) => codes[selector]);
}

function readLengths(bits: BitReader, count: number): number[] {
  let length = bits.read(5);
  return Array.from({ length: count }, () => {
    while (bits.read(1)) length += bits.read(1) ? -1 : 1;
    if (length < 1 || length > MAX_CODE_LENGTH) throw damaged('bzip2 data');
    return length;
  });
}

function buildCode(lengths: readonly number[]): Code {
  const limits = new Int32Array(MAX_CODE_LENGTH + 1);
  const offsets = new Int32Array(MAX_CODE_LENGTH + 1);
  const symbols: number[] = [];
  for (let length = 1, next = 0; length <= MAX_CODE_LENGTH; length++, next *= 2) {
    offsets[length] = symbols.length - next;
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] === length) symbols.push(symbol);
    }
    next = symbols.length - offsets[length];
    limits[length] = next << (MAX_CODE_LENGTH - length);
  }
  return { limits, offsets, symbols };
}
