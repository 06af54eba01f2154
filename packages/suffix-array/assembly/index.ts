// SA-IS, which src/sorting/sais.ts explains, with short cuts that spare jumps about in memory.
import { nameByDictionary } from './dictionary';
import { induce, KEEP_ALL, KEEP_LMS_ONLY, POSITION } from './induce';
import { countLms, markLms, nextLms } from './lms';
import { addressOf, allocateNumbers, clear, copyOf, read, symbolAt, write } from './memory';

const LENGTH_OF_LAST = 1;
/** With a larger alphabet, too many substrings are distinct for a dictionary to be worth trying. */
const SYMBOLS_A_LETTER = 64;

export function allocate(byteLength: usize): usize {
  return heap.alloc(byteLength);
}

export function freeAll(): void {
  heap.reset();
}

export function sort(
  text: usize,
  symbolBytes: i32,
  length: i32,
  alphabetSize: i32,
  starts: usize,
): void {
  if (length === 0) return;
  if (symbolBytes === 1) sortSuffixes<u8>(text, length, alphabetSize, starts);
  else if (symbolBytes === 2) sortSuffixes<u16>(text, length, alphabetSize, starts);
  else sortSuffixes<i32>(text, length, alphabetSize, starts);
}

function sortSuffixes<T>(text: usize, length: i32, alphabetSize: i32, starts: usize): void {
  const bounds = bucketBounds<T>(text, length, alphabetSize);
  const marks = markLms<T>(text, length);
  const lmsCount = countLms(marks, length);
  if (lmsCount > 0) {
    const names = addressOf(starts, length - lmsCount);
    let nameCount = 0;
    if (alphabetSize < length / SYMBOLS_A_LETTER) {
      nameCount = nameByDictionary<T>(text, length, marks, lmsCount, names, starts);
    }
    if (nameCount === 0) {
      placeLmsPositions<T>(text, length, marks, starts, copyOf(bounds, 1, alphabetSize));
      induce<T>(text, length, starts, bounds, alphabetSize, KEEP_LMS_ONLY);
      gatherLmsPositions(starts, length);
      nameCount = nameLmsSubstrings<T>(text, length, marks, starts, lmsCount);
    }
    sortNames(names, lmsCount, nameCount, starts);
  }
  spreadToBucketEnds<T>(text, length, marks, lmsCount, starts, bounds, alphabetSize);
  induce<T>(text, length, starts, bounds, alphabetSize, KEEP_ALL);
  heap.free(marks);
  heap.free(bounds);
}

function sortNames(names: usize, count: i32, nameCount: i32, starts: usize): void {
  if (nameCount === count) {
    for (let i = 0; i < count; i++) write(starts, read(names, i), i);
  } else if (nameCount <= 1 << 16) {
    for (let i = 0; i < count; i++) store<u16>(names + 2 * <usize>i, read(names, i));
    sortSuffixes<u16>(names, count, nameCount, starts);
  } else sortSuffixes<i32>(names, count, nameCount, starts);
}

function bucketBounds<T>(text: usize, length: i32, alphabetSize: i32): usize {
  const bounds = allocateNumbers(alphabetSize + 1);
  clear(bounds, 0, alphabetSize + 1);
  for (let i = 0; i < length; i++) {
    const next = symbolAt<T>(text, i) + 1;
    write(bounds, next, read(bounds, next) + 1);
  }
  for (let symbol = 0; symbol < alphabetSize; symbol++) {
    write(bounds, symbol + 1, read(bounds, symbol + 1) + read(bounds, symbol));
  }
  return bounds;
}

/** Frees `ends`. */
function placeLmsPositions<T>(
  text: usize,
  length: i32,
  marks: usize,
  starts: usize,
  ends: usize,
): void {
  clear(starts, 0, length);
  for (let at = nextLms(marks, 0); at < length; at = inline.always(nextLms(marks, at))) {
    const symbol = symbolAt<T>(text, at);
    const end = read(ends, symbol) - 1;
    write(ends, symbol, end);
    write(starts, end, at);
  }
  heap.free(ends);
}

function gatherLmsPositions(starts: usize, length: i32): void {
  for (let i = 0, count = 0; i < length; i++) {
    const entry = read(starts, i);
    write(starts, count, entry & POSITION);
    count += entry >>> 31;
  }
}

/** Leaves the names at the end of `starts`, in text order, and returns how many there are. */
function nameLmsSubstrings<T>(
  text: usize,
  length: i32,
  marks: usize,
  starts: usize,
  lmsCount: i32,
): i32 {
  const slots = addressOf(starts, lmsCount);
  clear(starts, lmsCount, length);
  let name = 0;
  let previous = 0;
  let previousSize = 0;
  for (let i = 0; i < lmsCount; i++) {
    const at = read(starts, i);
    const next = inline.always(nextLms(marks, at));
    const size = next === length ? LENGTH_OF_LAST : next - at + 1;
    if (size !== previousSize || !areEqual<T>(text, at, previous, size)) name++;
    write(slots, at >> 1, name);
    previous = at;
    previousSize = size;
  }
  for (let i = min(lmsCount + (length >> 1), length - 1), free = length - 1; i >= lmsCount; i--) {
    const slot = read(starts, i);
    write(starts, free, slot - 1);
    free -= <i32>(slot !== 0);
  }
  return name;
}

function areEqual<T>(text: usize, a: i32, b: i32, size: i32): bool {
  for (let i = 0; i < size; i++) {
    if (symbolAt<T>(text, a + i) !== symbolAt<T>(text, b + i)) return false;
  }
  return true;
}

/**
 * Turns the order of the LMS suffixes into their positions, at the ends of their buckets. They are in
 * order, so counting them by first symbol tells where each goes, with no look at the text.
 */
function spreadToBucketEnds<T>(
  text: usize,
  length: i32,
  marks: usize,
  lmsCount: i32,
  starts: usize,
  bounds: usize,
  alphabetSize: i32,
): void {
  const counts = allocateNumbers(alphabetSize);
  clear(counts, 0, alphabetSize);
  const positions = addressOf(starts, length - lmsCount);
  for (let i = 0, at = 0; i < lmsCount; i++) {
    at = inline.always(nextLms(marks, at));
    write(positions, i, at);
    const symbol = symbolAt<T>(text, at);
    write(counts, symbol, read(counts, symbol) + 1);
  }
  for (let i = 0; i < lmsCount; i++) write(starts, i, read(positions, read(starts, i)));
  clear(starts, lmsCount, length);
  for (let symbol = alphabetSize - 1, i = lmsCount; i > 0; symbol--) {
    let end = read(bounds, symbol + 1);
    for (const first = i - read(counts, symbol); i > first; ) {
      const at = read(starts, --i);
      write(starts, i, 0);
      write(starts, --end, at);
    }
  }
  heap.free(counts);
}
