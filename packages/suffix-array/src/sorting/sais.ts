// SA-IS: Nong, Zhang and Chan, "Linear Suffix Array Construction by Almost Pure Induced-Sorting"
// (2009). A suffix is S-type if it is smaller than the next one, else L-type; an LMS suffix is an
// S-type after an L-type. Once the LMS suffixes are in order, two scans induce all the others.
//
// There is no array of types and no sentinel. While a scan runs, an entry's sign bit says that the
// suffix before it is not this scan's to place. `assembly/index.ts` is the faster twin.
import type { Symbols } from '../sequence.js';
import type { DenseText } from './alphabet.js';

const SKIP = 1 << 31;
const POSITION = ~SKIP;
const KEEP_ALL = -1;
const KEEP_LMS_ONLY = 0;
/** Real LMS substrings have three symbols or more, so the one that runs off the end equals none. */
const LENGTH_OF_LAST = 1;

/** One level of the recursion. */
interface Level {
  readonly text: Symbols;
  readonly starts: Int32Array;
  /** Symbol c's bucket is `bounds[c]` up to `bounds[c + 1]`. */
  readonly bounds: Int32Array;
}

/** What the kernel must equal, and what runs where it cannot. */
export function sortPlainly({ symbols, alphabetSize }: DenseText): Int32Array {
  const starts = new Int32Array(symbols.length);
  sortSuffixes(symbols, alphabetSize, starts);
  return starts;
}

/** Fills `starts` with the suffixes of `text` in order. Symbols must be below `alphabetSize`. */
function sortSuffixes(text: Symbols, alphabetSize: number, starts: Int32Array): void {
  if (text.length === 0) return;
  const level = { text, starts, bounds: bucketBounds(text, alphabetSize) };
  const lmsCount = sortLmsSubstrings(level);
  const nameCount = nameLmsSubstrings(level, lmsCount);
  if (nameCount < lmsCount) sortLmsSuffixes(level, lmsCount, nameCount);
  spreadToBucketEnds(level, lmsCount);
  induceLTypes(level, KEEP_ALL);
  induceSTypes(level, KEEP_ALL);
}

function bucketBounds(text: Symbols, alphabetSize: number): Int32Array {
  const bounds = new Int32Array(alphabetSize + 1);
  for (let i = 0; i < text.length; i++) bounds[text[i] + 1]++;
  for (let symbol = 0; symbol < alphabetSize; symbol++) bounds[symbol + 1] += bounds[symbol];
  return bounds;
}

/** The last LMS position before `from`, or 0. `from` is an LMS position or the text's length. */
function previousLms(text: Symbols, from: number): number {
  let at = from - 1;
  while (at > 0 && text[at - 1] >= text[at]) at--;
  while (at > 0 && text[at - 1] <= text[at]) at--;
  return at;
}

/** Leaves the LMS positions at the front, in the order of their substrings, and counts them. */
function sortLmsSubstrings(level: Level): number {
  const { text, starts } = level;
  const ends = level.bounds.slice(1);
  starts.fill(0);
  for (let at = previousLms(text, text.length); at > 0; at = previousLms(text, at)) {
    starts[--ends[text[at]]] = at;
  }
  induceLTypes(level, KEEP_LMS_ONLY);
  induceSTypes(level, KEEP_LMS_ONLY);
  let count = 0;
  for (let i = 0; i < starts.length; i++) {
    if (starts[i] < 0) starts[count++] = starts[i] & POSITION;
  }
  return count;
}

function induceLTypes({ text, starts, bounds }: Level, keep: number): void {
  const heads = bounds.slice();
  const place = (at: number): void => {
    starts[heads[text[at]]++] = at > 0 && text[at - 1] < text[at] ? at | SKIP : at;
  };
  place(text.length - 1);
  for (let i = 0; i < starts.length; i++) {
    const entry = starts[i];
    // What this scan skips is just what the next one needs, so the flag flips.
    starts[i] = entry < 0 ? entry & POSITION : (entry | SKIP) & keep;
    if (entry > 0) place(entry - 1);
  }
}

function induceSTypes({ text, starts, bounds }: Level, keep: number): void {
  const ends = bounds.slice(1);
  for (let i = starts.length - 1; i >= 0; i--) {
    const entry = starts[i];
    if (keep === KEEP_ALL) starts[i] = entry & POSITION;
    if (entry <= 0) continue;
    const at = entry - 1;
    starts[--ends[text[at]]] = at > 0 && text[at - 1] > text[at] ? at | SKIP : at;
  }
}

/**
 * Numbers the distinct LMS substrings from 1 and counts them. LMS positions are at least two apart,
 * so position p has a slot of its own at `lmsCount + p / 2`: first for its length, then its name.
 */
function nameLmsSubstrings({ text, starts }: Level, lmsCount: number): number {
  const slots = starts.subarray(lmsCount).fill(0);
  let next = text.length;
  for (let at = previousLms(text, next); at > 0; next = at, at = previousLms(text, at)) {
    slots[at >> 1] = next === text.length ? LENGTH_OF_LAST : next - at + 1;
  }
  let name = 0;
  let previous = 0;
  let previousLength = 0;
  for (let i = 0; i < lmsCount; i++) {
    const at = starts[i];
    const length = slots[at >> 1];
    if (length !== previousLength || !areEqual(text, at, previous, length)) name++;
    slots[at >> 1] = name;
    previous = at;
    previousLength = length;
  }
  return name;
}

function areEqual(text: Symbols, a: number, b: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (text[a + i] !== text[b + i]) return false;
  return true;
}

/** Breaks ties among equal substrings by sorting the suffixes of the text of their names. */
function sortLmsSuffixes({ text, starts }: Level, lmsCount: number, nameCount: number): void {
  let free = starts.length;
  for (let i = starts.length - 1; i >= lmsCount; i--) {
    if (starts[i] !== 0) starts[--free] = starts[i] - 1;
  }
  const names = starts.subarray(free);
  sortSuffixes(names, nameCount, starts.subarray(0, lmsCount));

  const positions = names;
  let count = lmsCount;
  for (let at = previousLms(text, text.length); at > 0; at = previousLms(text, at)) {
    positions[--count] = at;
  }
  for (let i = 0; i < lmsCount; i++) starts[i] = positions[starts[i]];
}

function spreadToBucketEnds({ text, starts, bounds }: Level, lmsCount: number): void {
  const ends = bounds.slice(1);
  starts.fill(0, lmsCount);
  for (let i = lmsCount - 1; i >= 0; i--) {
    const at = starts[i];
    starts[i] = 0;
    starts[--ends[text[at]]] = at;
  }
}
