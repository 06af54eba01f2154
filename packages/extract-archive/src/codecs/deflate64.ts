// Deflate64 (APPNOTE 5.6), which Windows uses for large files: RFC 1951 with a window of 64 KiB,
// two more distance codes, and a last length code that takes 16 extra bits.
import { ByteStream, type Chunks, cutShort } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';

const WINDOW = 2 ** 16;
const LONGEST_MATCH = WINDOW + 2;
const OUTPUT_STEP = 2 ** 18;
const INPUT_STEP = 2 ** 16;
/** More than the largest block header, so that nothing between two refills can run dry. */
const INPUT_MARGIN = 1024;
const END_OF_BLOCK = 256;
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A canonical Huffman code: how many symbols have each length, and all of them in code order. */
interface Code {
  readonly counts: Uint16Array;
  readonly symbols: number[];
}

const FIXED_CODES = [
  codeOf(Array.from({ length: 288 }, (_, i) => (i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7))),
  codeOf(Array(32).fill(5)),
];

export async function* inflate64(packed: Chunks): AsyncGenerator<Uint8Array> {
  const bits = new Bits(packed);
  const window = new Uint8Array(WINDOW + OUTPUT_STEP + LONGEST_MATCH);
  let [given, end] = [0, 0];
  function take(): Uint8Array {
    const chunk = window.slice(given, end);
    window.copyWithin(0, Math.max(0, end - WINDOW), end);
    given = end = Math.min(end, WINDOW);
    return chunk;
  }
  try {
    for (let isLast = false; !isLast; ) {
      if (bits.isLow) await bits.refill();
      isLast = bits.read(1) === 1;
      const kind = bits.read(2);
      if (kind === 3) throw badData();
      let stored = kind === 0 ? bits.storedLength() : 0;
      const [literals, distances] = kind === 2 ? readCodes(bits) : FIXED_CODES;
      for (;;) {
        if (bits.isLow) await bits.refill();
        if (end >= WINDOW + OUTPUT_STEP) yield take();
        const symbol = kind > 0 ? bits.decode(literals) : stored-- ? bits.read(8) : END_OF_BLOCK;
        if (symbol === END_OF_BLOCK) break;
        if (symbol < END_OF_BLOCK) window[end++] = symbol;
        else {
          const length = 3 + (symbol === 285 ? bits.read(16) : bits.ranged(symbol - 257, 2));
          const distance = 1 + bits.ranged(bits.decode(distances), 1);
          if (symbol > 285 || distance > end) throw badData();
          for (const stop = end + length; end < stop; end++) window[end] = window[end - distance];
        }
      }
    }
  } catch (error) {
    yield take();
    throw error;
  }
  yield take();
}

function readCodes(bits: Bits): Code[] {
  const [literals, distances, described] = [bits.read(5) + 257, bits.read(5) + 1, bits.read(4) + 4];
  const lengthLengths = Array(LENGTH_CODE_ORDER.length).fill(0);
  for (const symbol of LENGTH_CODE_ORDER.slice(0, described)) lengthLengths[symbol] = bits.read(3);
  const lengthCode = codeOf(lengthLengths);
  const lengths: number[] = [];
  while (lengths.length < literals + distances) {
    const symbol = bits.decode(lengthCode);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...Array(3 + bits.read(2)).fill(lengths.at(-1) ?? 0));
    else lengths.push(...Array(symbol === 17 ? 3 + bits.read(3) : 11 + bits.read(7)).fill(0));
  }
  if (lengths.length > literals + distances) throw badData();
  return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
}

function codeOf(lengths: number[]): Code {
  const counts = new Uint16Array(16);
  for (const length of lengths) counts[length]++;
  const used = [...lengths.keys()].filter((symbol) => lengths[symbol] > 0);
  return { counts, symbols: used.sort((a, b) => lengths[a] - lengths[b]) };
}

function badData(): Error {
  return damaged('compressed data');
}

/** Bits of the input, the lowest of each byte first. */
class Bits {
  readonly #input: ByteStream;
  #bytes = Buffer.alloc(0);
  #position = 0;
  #hasEnded = false;

  constructor(packed: Chunks) {
    this.#input = new ByteStream(packed);
  }

  get isLow(): boolean {
    return !this.#hasEnded && this.#bytes.length - (this.#position >> 3) < INPUT_MARGIN;
  }

  async refill(): Promise<void> {
    const more = await this.#input.readUpTo(INPUT_STEP);
    this.#hasEnded = more.length < INPUT_STEP;
    this.#bytes = Buffer.concat([this.#bytes.subarray(this.#position >> 3), more]);
    this.#position &= 7;
  }

  read(count: number): number {
    const [bytes, at, shift] = [this.#bytes, this.#position >> 3, this.#position & 7];
    this.#position += count;
    if (this.#position > 8 * bytes.length) throw cutShort();
    return ((bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) >> shift) & ~(-1 << count);
  }

  decode({ counts, symbols }: Code): number {
    for (let length = 1, code = 0, shorter = 0; length < counts.length; length++) {
      code = 2 * code + this.read(1);
      if (code < counts[length]) return symbols[shorter + code];
      code -= counts[length];
      shorter += counts[length];
    }
    throw badData();
  }

  /** A length or distance. Its code gives the top bits, of which `precision` follow the first. */
  ranged(code: number, precision: number): number {
    const extra = (code >> precision) - 1;
    if (extra <= 0) return code;
    const top = (1 << precision) | (code & ~(-1 << precision));
    return (top << extra) + this.read(extra);
  }

  storedLength(): number {
    this.read(-this.#position & 7);
    const length = this.read(16);
    if (this.read(16) !== 0xffff - length) throw badData();
    return length;
  }
}
