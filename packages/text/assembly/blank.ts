// Writes zeros over all of a text that is no part of a word.
import { describe } from './host';

// The kinds of character, as in src/lexicon/characters.ts.
const SEPARATOR: u32 = 1;
const MARK: u32 = 2;
const UNSPACED: u32 = 4;
const KIND_BITS: u32 = 3;

/** By code point, filled as they are met. The pages that are never touched take no memory. */
const descriptions = heap.alloc(4 * 0x110000);

/** Also makes capitals small. Returns whether any byte is beyond ASCII, and so left as it was. */
export function blankAscii(start: usize, end: usize): bool {
  let others = i8x16.splat(0);
  for (let at = start; at < end; at += 16) {
    const given = v128.load(at);
    const bytes = v128.or(given, v128.and(within(given, 0x41, 26), i8x16.splat(0x20)));
    const isOther = i8x16.lt_s(bytes, i8x16.splat(0));
    const isAlphanumeric = v128.or(within(bytes, 0x61, 26), within(bytes, 0x30, 10));
    const isUnderscore = i8x16.eq(bytes, i8x16.splat(0x5f));
    v128.store(at, v128.and(bytes, v128.or(v128.or(isAlphanumeric, isUnderscore), isOther)));
    others = v128.or(others, isOther);
  }
  return v128.any_true(others);
}

/**
 * Also folds case, unless the text is normalised. Gives up, and returns false, at a character that
 * has no fold when one is needed, or whose script puts no spaces between words.
 */
export function blankOthers(start: usize, end: usize, isNormalized: bool): bool {
  for (let at = start; at < end; ) {
    const lead = <u32>load<u8>(at);
    if (lead < 0x80) {
      at += ctz(i8x16.bitmask(v128.load(at)) | 0x10000);
      continue;
    }
    const length = clz(~(lead << 24));
    let point = lead & (0x7f >> length);
    for (let i: u32 = 1; i < length; i++) point = (point << 6) | (load<u8>(at + i) & 0x3f);
    const description = descriptions + (point << 2);
    if (load<u32>(description) === 0) store<u32>(description, describe(point));
    const kind = load<u32>(description) & ((1 << KIND_BITS) - 1);
    const fold = isNormalized ? point : load<u32>(description) >> KIND_BITS;
    if (kind === UNSPACED || fold === 0) return false;
    if (kind === SEPARATOR || (kind === MARK && (at === start || load<u8>(at - 1) === 0))) {
      for (let i: u32 = 0; i < length; i++) store<u8>(at + i, 0);
    } else if (fold !== point) encode(fold, at, length);
    at += length;
  }
  return true;
}

function encode(point: u32, at: usize, length: u32): void {
  for (let i = length - 1; i > 0; i--, point >>= 6) store<u8>(at + i, 0x80 | (point & 0x3f));
  store<u8>(at, (0xff00 >> length) | point);
}

function within(bytes: v128, first: i8, count: i8): v128 {
  return i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(first)), i8x16.splat(count));
}
