import { copyOf, read, symbolAt, write } from './memory';

export const POSITION: i32 = i32.MAX_VALUE;
export const KEEP_ALL: i32 = -1;
export const KEEP_LMS_ONLY: i32 = 0;
const SKIP: i32 = i32.MIN_VALUE;
/**
 * Scans go by blocks, so that an engine can switch to optimised code between two of them. The second
 * call, for the odd part, keeps the compiler from inlining a scan.
 */
const BLOCK = 1 << 14;

/** Sorts from the LMS positions that stand at their buckets' ends. */
export function induce<T>(
  text: usize,
  length: i32,
  starts: usize,
  bounds: usize,
  alphabetSize: i32,
  keep: i32,
): void {
  const odd = length % BLOCK;
  const heads = copyOf(bounds, 0, alphabetSize);
  placeAtHead<T>(text, starts, heads, length - 1);
  induceLTypes<T>(text, starts, heads, keep, 0, odd);
  for (let from = odd; from < length; from += BLOCK) {
    induceLTypes<T>(text, starts, heads, keep, from, from + BLOCK);
  }
  heap.free(heads);
  const ends = copyOf(bounds, 1, alphabetSize);
  for (let to = length; to > odd; to -= BLOCK) {
    induceSTypes<T>(text, starts, ends, keep, to - BLOCK, to);
  }
  induceSTypes<T>(text, starts, ends, keep, 0, odd);
  heap.free(ends);
}

function induceLTypes<T>(
  text: usize,
  starts: usize,
  heads: usize,
  keep: i32,
  from: i32,
  to: i32,
): void {
  for (let i = from; i < to; i++) {
    const entry = read(starts, i);
    write(starts, i, select<i32>(entry & POSITION, (entry | SKIP) & keep, entry < 0));
    if (entry > 0) inline.always(placeAtHead<T>(text, starts, heads, entry - 1));
  }
}

function placeAtHead<T>(text: usize, starts: usize, heads: usize, at: i32): void {
  const symbol = symbolAt<T>(text, at);
  const head = read(heads, symbol);
  write(heads, symbol, head + 1);
  write(starts, head, at | ((symbolBefore<T>(text, at) - symbol) & SKIP));
}

function induceSTypes<T>(
  text: usize,
  starts: usize,
  ends: usize,
  keep: i32,
  from: i32,
  to: i32,
): void {
  for (let i = to - 1; i >= from; i--) {
    const entry = read(starts, i);
    if (keep === KEEP_ALL) write(starts, i, entry & POSITION);
    if (entry <= 0) continue;
    const at = entry - 1;
    const symbol = symbolAt<T>(text, at);
    const end = read(ends, symbol) - 1;
    write(ends, symbol, end);
    write(starts, end, at | ((symbol - symbolBefore<T>(text, at)) & SKIP));
  }
}

/** The first symbol stands in for the one before it, so that a difference's sign can be the flag. */
function symbolBefore<T>(text: usize, at: i32): i32 {
  return symbolAt<T>(text, at - <i32>(at > 0));
}
