// The twin of src/sorting/sais.ts, step for step. That file explains the algorithm.
import { induce, KEEP_ALL, KEEP_LMS_ONLY, POSITION } from './induce';
import { addressOf, allocateNumbers, clear, copyOf, read, symbolAt, write } from './memory';

const LENGTH_OF_LAST = 1;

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
  placeLmsPositions<T>(text, length, starts, copyOf(bounds, 1, alphabetSize));
  induce<T>(text, length, starts, bounds, alphabetSize, KEEP_LMS_ONLY);
  const lmsCount = gatherLmsPositions(starts, length);
  const nameCount = nameLmsSubstrings<T>(text, length, starts, lmsCount);
  if (nameCount < lmsCount) sortLmsSuffixes<T>(text, length, starts, lmsCount, nameCount);
  clear(starts, lmsCount, length);
  spreadToBucketEnds<T>(text, starts, lmsCount, copyOf(bounds, 1, alphabetSize));
  induce<T>(text, length, starts, bounds, alphabetSize, KEEP_ALL);
  heap.free(bounds);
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

function previousLms<T>(text: usize, from: i32): i32 {
  let at = from - 1;
  while (at > 0 && symbolAt<T>(text, at - 1) >= symbolAt<T>(text, at)) at--;
  while (at > 0 && symbolAt<T>(text, at - 1) <= symbolAt<T>(text, at)) at--;
  return at;
}

function placeAtEnd<T>(text: usize, starts: usize, ends: usize, at: i32): void {
  const symbol = symbolAt<T>(text, at);
  const end = read(ends, symbol) - 1;
  write(ends, symbol, end);
  write(starts, end, at);
}

/** Frees `ends`. */
function placeLmsPositions<T>(text: usize, length: i32, starts: usize, ends: usize): void {
  clear(starts, 0, length);
  for (let at = previousLms<T>(text, length); at > 0; at = previousLms<T>(text, at)) {
    placeAtEnd<T>(text, starts, ends, at);
  }
  heap.free(ends);
}

function gatherLmsPositions(starts: usize, length: i32): i32 {
  let count = 0;
  for (let i = 0; i < length; i++) {
    const entry = read(starts, i);
    if (entry < 0) write(starts, count++, entry & POSITION);
  }
  return count;
}

function nameLmsSubstrings<T>(text: usize, length: i32, starts: usize, lmsCount: i32): i32 {
  const slots = addressOf(starts, lmsCount);
  clear(starts, lmsCount, length);
  for (let next = length, at = previousLms<T>(text, next); at > 0; at = previousLms<T>(text, at)) {
    write(slots, at >> 1, next === length ? LENGTH_OF_LAST : next - at + 1);
    next = at;
  }
  let name = 0;
  let previous = 0;
  let previousSize = 0;
  for (let i = 0; i < lmsCount; i++) {
    const at = read(starts, i);
    const size = read(slots, at >> 1);
    if (size !== previousSize || !areEqual<T>(text, at, previous, size)) name++;
    write(slots, at >> 1, name);
    previous = at;
    previousSize = size;
  }
  return name;
}

function areEqual<T>(text: usize, a: i32, b: i32, size: i32): bool {
  for (let i = 0; i < size; i++) {
    if (symbolAt<T>(text, a + i) !== symbolAt<T>(text, b + i)) return false;
  }
  return true;
}

function sortLmsSuffixes<T>(
  text: usize,
  length: i32,
  starts: usize,
  lmsCount: i32,
  nameCount: i32,
): void {
  let free = length;
  for (let i = length - 1; i >= lmsCount; i--) {
    const name = read(starts, i);
    if (name !== 0) write(starts, --free, name - 1);
  }
  const names = addressOf(starts, free);
  sortSuffixes<i32>(names, lmsCount, nameCount, starts);

  const positions = names;
  let count = lmsCount;
  for (let at = previousLms<T>(text, length); at > 0; at = previousLms<T>(text, at)) {
    write(positions, --count, at);
  }
  for (let i = 0; i < lmsCount; i++) write(starts, i, read(positions, read(starts, i)));
}

/** Frees `ends`. */
function spreadToBucketEnds<T>(text: usize, starts: usize, lmsCount: i32, ends: usize): void {
  for (let i = lmsCount - 1; i >= 0; i--) {
    const at = read(starts, i);
    write(starts, i, 0);
    placeAtEnd<T>(text, starts, ends, at);
  }
  heap.free(ends);
}
