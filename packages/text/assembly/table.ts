// A hash table of words that end with a zero. It hashes and compares 16 bytes at a time, so most
// words take one step and no branch depends on their length.

/** Every word so far, in order, each with its zero. */
let spellings = heap.alloc(1024);
let spellingsRoom: usize = 1024;
let spelled: usize = 0;
let count: i32 = 0;

/** Open addressing, at most half full. A slot is a word's number plus one, and its offset in `spellings`. */
let slotBits: u32 = 8;
let slots = heap.alloc(8 << 8);

/** 2^64 divided by the golden ratio. */
const GOLDEN_GAMMA: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Up to 2 MB, spare slots cost less than filling them again more often. */
const SMALL_BITS: u32 = 18;

let seeds = i32x4.splat(0);

/** Random seeds, so that no text can be written to make its words collide. Numbers do not depend on them. */
export function setSeeds(a: i32, b: i32, c: i32, d: i32): void {
  seeds = i32x4(a, b, c, d);
}

export function wordCount(): i32 {
  return count;
}

export function spellingsStart(): usize {
  return spellings;
}

export function spellingsEnd(): usize {
  return spellings + spelled;
}

/** The number of the word at an address, which is added if it is new. */
export function numberAt(word: usize): i32 {
  let slot = inline.always(firstSlotOf(word));
  for (; load<i32>(slots + slot) !== 0; slot = after(slot)) {
    const spelling = spellings + load<u32>(slots + slot, 4);
    if (inline.always(areEqual(word, spelling))) return load<i32>(slots + slot) - 1;
  }
  return add(word, slot);
}

/** Hashes with NH (Black and others, 1999), which is universal, and takes the product's top bits. */
function firstSlotOf(word: usize): usize {
  let hash: u64 = 0;
  let length: i32;
  do {
    const bytes = v128.load(word);
    length = inline.always(lengthIn(bytes));
    const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const keyed = i32x4.add(v128.and(bytes, i8x16.lt_s(places, i8x16.splat(<i8>length))), seeds);
    const low = <u64>i64x2.extract_lane(keyed, 0);
    const high = <u64>i64x2.extract_lane(keyed, 1);
    hash += (low >> 32) * <u32>low + (high >> 32) * <u32>high;
    hash = (hash ^ (hash >> 32)) * GOLDEN_GAMMA;
    word += 16;
  } while (length === 16);
  return (<usize>(hash >> (64 - slotBits))) << 3;
}

function after(slot: usize): usize {
  return (slot + 8) & ((8 << slotBits) - 1);
}

function areEqual(a: usize, b: usize): bool {
  let length: i32;
  do {
    const bytes = v128.load(a);
    length = inline.always(lengthIn(bytes));
    const firstDifference = ctz(i8x16.bitmask(i8x16.ne(bytes, v128.load(b))));
    if (firstDifference <= length) return false;
    a += 16;
    b += 16;
  } while (length === 16);
  return true;
}

/** How many bytes come before the first zero: 16 if there is none. */
function lengthIn(bytes: v128): i32 {
  return ctz(i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0))) | 0x10000);
}

function sizeWithZero(word: usize): usize {
  let size: usize = 0;
  while (lengthIn(v128.load(word + size)) === 16) size += 16;
  return size + lengthIn(v128.load(word + size)) + 1;
}

function add(word: usize, slot: usize): i32 {
  const size = sizeWithZero(word);
  if (spelled + size + 16 > spellingsRoom) {
    spellingsRoom = 2 * (spelled + size + 16);
    spellings = heap.realloc(spellings, spellingsRoom);
  }
  for (let at: usize = 0; at < size; at += 16) {
    v128.store(spellings + spelled + at, v128.load(word + at));
  }
  store<i32>(slots + slot, ++count);
  store<u32>(slots + slot, <u32>spelled, 4);
  spelled += size;
  if (2 * count > 1 << slotBits) grow();
  return count - 1;
}

/** Memory is never reused, so the new slots are zero. */
function grow(): void {
  slotBits += slotBits < SMALL_BITS ? 2 : 1;
  slots = heap.alloc(8 << slotBits);
  let offset: usize = 0;
  for (let number = 0; number < count; number++) {
    let slot = firstSlotOf(spellings + offset);
    while (load<i32>(slots + slot) !== 0) slot = after(slot);
    store<i32>(slots + slot, number + 1);
    store<u32>(slots + slot, <u32>offset, 4);
    offset += sizeWithZero(spellings + offset);
  }
}
