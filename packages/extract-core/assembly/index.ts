// Scans the plain markup of XML, which is nearly all of it, into records that `src/xml/kernel.ts`
// reads. It stops before anything else, and leaves that to the tokenizer. All offsets count UTF-16 units.

const TEXT = 0;
const TEXT_WITH_REFERENCE = 1;
const START = 2;
const EMPTY = 3;
const END = 4;

const MAX_LENGTH = 1 << 17;
const MAX_NAMES = 4096;
const MAX_NAME_LENGTH = 63;
const SLOTS = 4 * MAX_NAMES;
const MAX_PROBES = 16;
const NONE = -1;

const SPACE = 0x20;
const QUOTE = 0x22;
const AMPERSAND = 0x26;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const COLON = 0x3a;
const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const QUESTION = 0x3f;

/** A zero follows the text, and ends every search. */
export const input = heap.alloc(2 * MAX_LENGTH + 32);
/** The densest markup, `a<b>`, gives 5 numbers for 4 units. */
export const records = heap.alloc(8 * MAX_LENGTH);
/** For each name, its length and then its units. */
export const spellings = heap.alloc(2 * (MAX_NAME_LENGTH + 1) * MAX_NAMES);
/** One more than the number of a name, or 0. */
const slots = heap.alloc(2 * SLOTS);

let length = 0;
let nameCount = 0;
let recordCount = 0;
/** Where the name that was last read ends. */
let nameEnd = 0;

/** Starts on a new text. If the names have run out it forgets them, and says so. */
export function begin(textLength: i32): bool {
  length = textLength;
  store<u16>(input + 2 * length, 0);
  if (nameCount < MAX_NAMES) return false;
  nameCount = 0;
  memory.fill(slots, 0, 2 * SLOTS);
  return true;
}

/** Records whole texts and tags from `at` on, and returns where it stopped. */
export function scan(at: i32): i32 {
  recordCount = 0;
  while (true) {
    let tag = at;
    let kind = TEXT;
    if (unitAt(at) !== LESS) {
      for (tag = find(at, LESS); unitAt(tag) === AMPERSAND; tag = find(tag + 1, LESS)) {
        kind = TEXT_WITH_REFERENCE;
      }
      if (unitAt(tag) !== LESS) return at;
      record(kind);
      record(at);
      record(tag);
    }
    const countBefore = recordCount;
    at = unitAt(tag + 1) === SLASH ? endTag(tag + 2) : startTag(tag + 1);
    if (at === NONE) {
      recordCount = countBefore;
      return tag;
    }
  }
}

export function countRecords(): i32 {
  return recordCount;
}

export function countNames(): i32 {
  return nameCount;
}

function endTag(start: i32): i32 {
  const name = readName(start);
  if (name === NONE || unitAt(nameEnd) !== GREATER) return NONE;
  record(END | (name << 3));
  return nameEnd + 1;
}

/** Its kind and name; how many attributes it has; and the name, start and end of each. */
function startTag(start: i32): i32 {
  const name = unitAt(start) > QUESTION ? readName(start) : NONE;
  if (name === NONE) return NONE;
  const head = records + 4 * recordCount;
  recordCount += 2;
  for (let at = nameEnd, count = 0; ; count++) {
    while (unitAt(at) !== 0 && unitAt(at) <= SPACE) at++;
    const isEmpty = unitAt(at) === SLASH;
    if (unitAt(at + i32(isEmpty)) === GREATER) {
      store<i32>(head, (isEmpty ? EMPTY : START) | (name << 3));
      store<i32>(head, count, 4);
      return at + i32(isEmpty) + 1;
    }
    at = attribute(at);
    if (at === NONE) break;
  }
  return NONE;
}

function attribute(start: i32): i32 {
  const name = declaresNamespace(start) ? NONE : readName(start);
  const quote = unitAt(nameEnd + 1);
  if (name === NONE || unitAt(nameEnd) !== EQUALS) return NONE;
  if (quote !== QUOTE && quote !== APOSTROPHE) return NONE;
  const end = find(nameEnd + 2, quote);
  if (unitAt(end) !== quote) return NONE;
  let hasPrefix = false;
  for (let at = start; at < nameEnd && !hasPrefix; at++) hasPrefix = unitAt(at) === COLON;
  record((name << 1) | i32(hasPrefix && nameEnd - start > 2));
  record(nameEnd + 2);
  record(end);
  return end + 1;
}

function declaresNamespace(at: i32): bool {
  const XMLN: u64 = 0x6e_006c_006d_0078;
  return load<u64>(input + 2 * at) === XMLN;
}

/** The number of the name that starts here. It also sets `nameEnd`. */
function readName(start: i32): i32 {
  let hash: u32 = 0;
  for (nameEnd = start; ; nameEnd++) {
    const unit = unitAt(nameEnd);
    if (unit <= SPACE || unit === GREATER || unit === SLASH || unit === EQUALS) break;
    hash = (hash ^ unit) * 0x9e3779b1;
  }
  const size = nameEnd - start;
  if (size === 0 || size > MAX_NAME_LENGTH || nameEnd === length) return NONE;
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = slots + 2 * (((hash >> 18) + probe) & (SLOTS - 1));
    const name = i32(load<u16>(slot)) - 1;
    if (name === NONE) return addName(slot, start, size);
    const spelling = spellingOf(name);
    if (load<u16>(spelling) !== size) continue;
    if (memory.compare(spelling + 2, input + 2 * start, 2 * size) === 0) return name;
  }
  return NONE;
}

function addName(slot: usize, start: i32, size: i32): i32 {
  if (nameCount === MAX_NAMES) return NONE;
  store<u16>(spellingOf(nameCount), size);
  memory.copy(spellingOf(nameCount) + 2, input + 2 * start, 2 * size);
  store<u16>(slot, nameCount + 1);
  return nameCount++;
}

function spellingOf(name: i32): usize {
  return spellings + 2 * (MAX_NAME_LENGTH + 1) * name;
}

/** The next place of this unit, an ampersand or a zero. */
function find(at: i32, unit: i32): i32 {
  const wanted = i16x8.splat(i16(unit));
  while (true) {
    const units = v128.load(input + 2 * at);
    const stops = v128.or(
      i16x8.eq(units, i16x8.splat(i16(AMPERSAND))),
      i16x8.eq(units, i16x8.splat(0)),
    );
    const found = i16x8.bitmask(v128.or(stops, i16x8.eq(units, wanted)));
    if (found !== 0) return at + ctz(found);
    at += 8;
  }
}

function unitAt(at: i32): i32 {
  return load<u16>(input + 2 * at);
}

function record(value: i32): void {
  store<i32>(records + 4 * recordCount++, value);
}
