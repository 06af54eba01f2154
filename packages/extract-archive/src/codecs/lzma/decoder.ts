// Pavlov's "LZMA specification" (LZMA SDK, 2015).
import { damaged } from '../../damage.js';
import { EVEN_ODDS, type RangeDecoder } from './range-decoder.js';
import type { Window } from './window.js';

/** States below this one follow a literal. */
const FIRST_STATE_AFTER_MATCH = 7;
const MIN_MATCH = 2;
const END_MARKER = -1;

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_LONG_REPEAT = IS_MATCH + 12 * 16;
const IS_REPEAT = IS_LONG_REPEAT + 12 * 16;
const IS_OLDER = IS_REPEAT + 12;
const SLOTS = IS_OLDER + 12 * 3;
const SHORT_DISTANCES = SLOTS + 4 * 64;
const ALIGNMENT = SHORT_DISTANCES + 128;
const MATCH_LENGTHS = ALIGNMENT + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + 514;
const LITERALS = REPEAT_LENGTHS + 514;

/** The adaptive model of an LZMA stream. It can stop and resume at any byte of output. */
export class LzmaDecoder {
  hasEnded = false;
  readonly #window: Window;
  readonly #odds: Uint16Array;
  readonly #contextBits: number;
  readonly #literalMask: number;
  readonly #positionMask: number;
  /** The last four, newest first. */
  readonly #distances = new Int32Array(4);
  #state = 0;
  #uncopied = 0;

  /** `properties` is the byte that packs the parameters lc, lp and pb. */
  constructor(window: Window, properties: number) {
    if (!(properties < 9 * 5 * 5)) throw damaged('LZMA header');
    const literalBits = Math.floor(properties / 9) % 5;
    this.#window = window;
    this.#contextBits = properties % 9;
    this.#literalMask = (1 << literalBits) - 1;
    this.#positionMask = (1 << Math.floor(properties / 45)) - 1;
    this.#odds = new Uint16Array(LITERALS + (0x300 << (this.#contextBits + literalBits))).fill(
      EVEN_ODDS,
    );
  }

  /** Gives up to `wanted` bytes. It starts no symbol once the input is past `inputLimit`. */
  decode(range: RangeDecoder, wanted: number, inputLimit: number): Uint8Array {
    const window = this.#window;
    const end = window.reserve(wanted);
    const start = window.position;
    while (window.position < end && !this.hasEnded) {
      if (this.#uncopied > 0) {
        const length = Math.min(this.#uncopied, end - window.position);
        window.repeat(this.#distances[0], length);
        this.#uncopied -= length;
        continue;
      }
      if (range.position > inputLimit) break;
      const phase = window.position & this.#positionMask;
      if (!range.bit(this.#odds, IS_MATCH + this.#state * 16 + phase)) this.#literal(range);
      else if (range.bit(this.#odds, IS_REPEAT + this.#state)) this.#repeat(range, phase);
      else this.#match(range, phase);
    }
    return window.bytes.slice(start, window.position);
  }

  #literal(range: RangeDecoder): void {
    const window = this.#window;
    const odds = this.#odds;
    const state = this.#state;
    const bits = this.#contextBits;
    const context =
      ((window.position & this.#literalMask) << bits) + (window.back(0) >> (8 - bits));
    const base = LITERALS + 0x300 * context;
    let symbol = 1;
    if (state >= FIRST_STATE_AFTER_MATCH) {
      // The byte that would have continued the match is context, until a bit differs from it.
      for (let predicted = window.back(this.#distances[0]); symbol < 0x100; predicted <<= 1) {
        const expected = (predicted >> 7) & 1;
        const bit = range.bit(odds, base + ((1 + expected) << 8) + symbol);
        symbol = (symbol << 1) | bit;
        if (bit !== expected) break;
      }
    }
    while (symbol < 0x100) symbol = (symbol << 1) | range.bit(odds, base + symbol);
    window.bytes[window.position++] = symbol;
    this.#state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  #match(range: RangeDecoder, phase: number): void {
    const length = this.#length(range, MATCH_LENGTHS, phase);
    const distance = this.#distance(range, length);
    this.#promote(3, distance);
    this.#state = this.#state < FIRST_STATE_AFTER_MATCH ? 7 : 10;
    this.#uncopied = length + MIN_MATCH;
    this.hasEnded = distance === END_MARKER;
  }

  #repeat(range: RangeDecoder, phase: number): void {
    const state = this.#state;
    let age = 0;
    while (age < 3 && range.bit(this.#odds, IS_OLDER + age * 12 + state)) age++;
    const isOneByte = age === 0 && !range.bit(this.#odds, IS_LONG_REPEAT + state * 16 + phase);
    this.#promote(age, this.#distances[age]);
    this.#uncopied = isOneByte ? 1 : this.#length(range, REPEAT_LENGTHS, phase) + MIN_MATCH;
    if (state >= FIRST_STATE_AFTER_MATCH) this.#state = 11;
    else this.#state = isOneByte ? 9 : 8;
  }

  #promote(age: number, distance: number): void {
    const distances = this.#distances;
    for (let i = age; i > 0; i--) distances[i] = distances[i - 1];
    distances[0] = distance;
  }

  #length(range: RangeDecoder, base: number, phase: number): number {
    const odds = this.#odds;
    if (!range.bit(odds, base)) return range.tree(odds, base + 2 + phase * 8, 3);
    if (!range.bit(odds, base + 1)) return 8 + range.tree(odds, base + 130 + phase * 8, 3);
    return 16 + range.tree(odds, base + 258, 8);
  }

  #distance(range: RangeDecoder, length: number): number {
    const odds = this.#odds;
    const slot = range.tree(odds, SLOTS + Math.min(length, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + range.reversedTree(odds, SHORT_DISTANCES + base - slot, bits);
    return base | (range.direct(bits - 4) << 4) | range.reversedTree(odds, ALIGNMENT, 4);
  }
}
