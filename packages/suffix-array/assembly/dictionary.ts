// Names LMS substrings without sorting them all. In most texts few are distinct, so one pass in text
// order finds those with a hash table, and only they are sorted. That spares two induced scans and
// a pass of comparisons, each of which jumps about in the text.
import { nextLms } from './lms';
import { clear, read, write } from './memory';

/** No more distinct substrings than one in so many symbols, or sorting them would not take linear time. */
const SYMBOLS_AN_ENTRY = 12;
/** An entry is a substring's first eight bytes, its position and its size in bytes. */
const ENTRY_BYTES: usize = 16;
/** What is sorted: a substring's first symbols as one number, and its entry's number. */
const ITEM_BYTES: usize = 12;
const TABLE_DOUBLINGS = 6;
const GOLDEN_GAMMA: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/**
 * Writes the name of each LMS substring to `names`, in text order, and returns how many there are;
 * or 0 if the text does not suit. `scratch` has room for `length / 2` numbers.
 */
export function nameByDictionary<T>(
  text: usize,
  length: i32,
  marks: usize,
  lmsCount: i32,
  names: usize,
  scratch: usize,
): i32 {
  const mostEntries = length / SYMBOLS_AN_ENTRY;
  const entries = scratch;
  const table = entryAt(entries, mostEntries);
  const count = findDistinct<T>(text, length, marks, names, entries, table, mostEntries);
  if (count === 0) return 0;
  const nameByEntry = table;
  rankEntries<T>(entries, count, nameByEntry);
  for (let i = 0; i < lmsCount; i++) write(names, i, read(nameByEntry, read(names, i)));
  return count;
}

/** Writes each substring's entry number. The last substring runs off the end, and has the last entry to itself. */
function findDistinct<T>(
  text: usize,
  length: i32,
  marks: usize,
  numbers: usize,
  entries: usize,
  table: usize,
  mostEntries: i32,
): i32 {
  // The table starts small, since the fewer pages it covers, the quicker they are found.
  let slotCount = max((2 * mostEntries) >> TABLE_DOUBLINGS, 2);
  clear(table, 0, slotCount);
  // Bounds the work that a text made to collide can cause.
  let bytesToWaste = 4 * <i64>length * sizeof<T>();
  let count = 0;
  for (let at = nextLms(marks, 0); count < mostEntries && bytesToWaste > 0; numbers += 4) {
    const next = inline.always(nextLms(marks, at));
    const start = text + at * sizeof<T>();
    if (next === length) {
      store<i32>(numbers, count);
      setEntry(entryAt(entries, count), 0, start, (length - at) * sizeof<T>());
      return count + 1;
    }
    const size = <usize>(next - at + 1) * sizeof<T>();
    const head = inline.always(wordAt(start, size));
    let slot = inline.always(firstSlotOf(head, start, size, slotCount));
    let found = read(table, slot);
    while (found !== 0 && !inline.always(matches(entryAt(entries, found - 1), head, start, size))) {
      bytesToWaste -= size;
      slot = after(slot, slotCount);
      found = read(table, slot);
    }
    if (found === 0) {
      setEntry(entryAt(entries, count), head, start, size);
      found = ++count;
      write(table, slot, found);
      if (2 * count > slotCount) {
        slotCount = min(2 * slotCount, 2 * mostEntries);
        bytesToWaste = refill(table, slotCount, entries, count, bytesToWaste);
      }
    }
    store<i32>(numbers, found - 1);
    at = next;
  }
  return 0;
}

function firstSlotOf(head: u64, start: usize, size: usize, slotCount: i32): i32 {
  let hash = (head + size) * GOLDEN_GAMMA;
  for (let done: usize = 8; done < size; done += 8) {
    hash = (rotl(hash, 29) ^ wordAt(start + done, size - done)) * GOLDEN_GAMMA;
  }
  return <i32>(((hash >> 32) * slotCount) >> 32);
}

/** Builds the table again at another size. Returns what is left of `bytesToWaste`, and stops when nothing is. */
function refill(table: usize, slotCount: i32, entries: usize, count: i32, bytesToWaste: i64): i64 {
  clear(table, 0, slotCount);
  for (let number = 0; number < count && bytesToWaste > 0; number++) {
    const entry = entryAt(entries, number);
    const size = load<usize>(entry, 12);
    let slot = firstSlotOf(load<u64>(entry), load<usize>(entry, 8), size, slotCount);
    for (; read(table, slot) !== 0; bytesToWaste--) slot = after(slot, slotCount);
    write(table, slot, number + 1);
  }
  return bytesToWaste;
}

function after(slot: i32, slotCount: i32): i32 {
  return select<i32>(0, slot + 1, slot + 1 === slotCount);
}

/** Eight bytes, of which those past `size` are zero. */
function wordAt(start: usize, size: usize): u64 {
  return load<u64>(start) & (u64.MAX_VALUE >> (64 - 8 * min<usize>(size, 8)));
}

function entryAt(entries: usize, number: i32): usize {
  return entries + <usize>number * ENTRY_BYTES;
}

function setEntry(entry: usize, head: u64, start: usize, size: usize): void {
  store<u64>(entry, head);
  store<usize>(entry, start, 8);
  store<usize>(entry, size, 12);
}

function matches(entry: usize, head: u64, start: usize, size: usize): bool {
  if (load<u64>(entry) !== head || load<usize>(entry, 12) !== size) return false;
  for (let done: usize = 8; done < size; done += 8) {
    const other = load<usize>(entry, 8) + done;
    if (wordAt(start + done, size - done) !== wordAt(other, size - done)) return false;
  }
  return true;
}

/** A merge sort, from the bottom up. */
function rankEntries<T>(entries: usize, count: i32, ranks: usize): void {
  const bytes = <usize>count * ITEM_BYTES;
  const items = heap.alloc(2 * bytes);
  let from = items;
  let to = items + bytes;
  for (let number = 0; number < count; number++) {
    store<u64>(
      from + <usize>number * ITEM_BYTES,
      keyOf<T>(entryAt(entries, number), number === count - 1),
    );
    store<i32>(from + <usize>number * ITEM_BYTES, number, 8);
  }
  for (let run = ITEM_BYTES; run < bytes; run *= 2) {
    for (let at: usize = 0; at < bytes; at += 2 * run) {
      merge<T>(
        from + at,
        from + min(at + run, bytes),
        from + min(at + 2 * run, bytes),
        to + at,
        entries,
        count - 1,
      );
    }
    const merged = to;
    to = from;
    from = merged;
  }
  for (let rank = 0; rank < count; rank++)
    write(ranks, load<i32>(from + <usize>rank * ITEM_BYTES, 8), rank);
  heap.free(items);
}

/** As many symbols as fit, the first in the top bits. What follows a substring's end agrees with `precedes`. */
function keyOf<T>(entry: usize, isLast: bool): u64 {
  const bits = 8 * sizeof<T>();
  const beyond: u64 = isLast ? 0 : ((<u64>1) << bits) - 1;
  let key: u64 = 0;
  for (let done: usize = 0; done < 8; done += sizeof<T>()) {
    const isInside = done < load<usize>(entry, 12);
    key = (key << bits) | (isInside ? <u64>load<T>(load<usize>(entry, 8) + done) : beyond);
  }
  return key;
}

function merge<T>(
  left: usize,
  middle: usize,
  end: usize,
  to: usize,
  entries: usize,
  last: i32,
): void {
  let right = middle;
  for (; left < middle && right < end; to += ITEM_BYTES) {
    let isLeft = load<u64>(left) < load<u64>(right);
    if (load<u64>(left) === load<u64>(right)) {
      isLeft = precedes<T>(entries, load<i32>(left, 8), load<i32>(right, 8), last);
    }
    const step = ITEM_BYTES * <usize>isLeft;
    const taken = right + (left - right) * <usize>isLeft;
    store<u64>(to, load<u64>(taken));
    store<i32>(to, load<i32>(taken, 8), 8);
    left += step;
    right += ITEM_BYTES - step;
  }
  for (
    let rest = left < middle ? left : right, stop = left < middle ? middle : end;
    rest < stop;
    rest += 4, to += 4
  ) {
    store<i32>(to, load<i32>(rest));
  }
}

/**
 * Of two substrings that agree as far as the shorter goes, that one is greater: it ends on an S-type
 * where the other has an L-type. But the last is the smaller of any such two, as it ends with the text.
 */
function precedes<T>(entries: usize, a: i32, b: i32, last: i32): bool {
  const entryA = entryAt(entries, a);
  const entryB = entryAt(entries, b);
  const sizeA = load<usize>(entryA, 12);
  const sizeB = load<usize>(entryB, 12);
  for (let done: usize = 0; done < min(sizeA, sizeB); done += sizeof<T>()) {
    const symbolA = load<T>(load<usize>(entryA, 8) + done);
    const symbolB = load<T>(load<usize>(entryB, 8) + done);
    if (symbolA !== symbolB) return symbolA < symbolB;
  }
  return a === last || (b !== last && sizeA > sizeB);
}
