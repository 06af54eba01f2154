import type { Term } from '../forms.js';

// A record is a term in 5 bytes, then as varints how many entries have it in their main content
// and the length of its postings, then those. A posting is the gap from the entry before, doubled,
// plus 1 if its value is the commonest; otherwise the value follows.

/** A value is twice the term's weighted count in main content, plus 1 if it is in the title. */
export const OUTSIDE_MAIN = 0;
export const IN_TITLE = 1;
export const ONCE = 2;

/** Room for the postings of one term. */
export class Postings {
  readonly entries: Int32Array;
  readonly values: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.entries = new Int32Array(capacity);
    this.values = new Int32Array(capacity);
  }
}

/** Steps through records, which are in the order of their terms. */
export class RecordCursor {
  /** Infinite after the last. */
  term: Term = 0;
  /** How many entries have the term in their main content or title. */
  count = 0;
  readonly #bytes: Uint8Array;
  #start = 0;
  #end = 0;

  /** It starts at the first record whose term is at least `least`. */
  constructor(bytes: Uint8Array, least: Term = 0) {
    this.#bytes = bytes;
    do this.next();
    while (this.term < least);
  }

  next(): void {
    const bytes = this.#bytes;
    const at = this.#end;
    if (at >= bytes.length) {
      this.term = Number.POSITIVE_INFINITY;
      return;
    }
    const low = (bytes[at + 2] << 16) | (bytes[at + 3] << 8) | bytes[at + 4];
    this.term = ((bytes[at] << 8) | bytes[at + 1]) * 2 ** 24 + low;
    this.#start = at + 5;
    this.count = this.#varint();
    const length = this.#varint();
    this.#end = this.#start + length;
  }

  /** Appends the record's postings, with each entry as `numbers` has it. Those at -1 are left out. */
  read(numbers: Int32Array, into: Postings): void {
    const bytes = this.#bytes;
    const { entries, values } = into;
    let { length } = into;
    let entry = 0;
    for (let at = this.#start, end = this.#end; at < end; ) {
      let byte = bytes[at++];
      let gap = byte & 127;
      for (let shift = 7; byte > 127; shift += 7) {
        byte = bytes[at++];
        gap |= (byte & 127) << shift;
      }
      let value = ONCE;
      if ((gap & 1) === 0) {
        value = bytes[at++];
        if (value > 127) value = (value & 127) | (bytes[at++] << 7);
      }
      entry += gap >>> 1;
      if (numbers[entry] < 0) continue;
      entries[length] = numbers[entry];
      values[length++] = value;
    }
    into.length = length;
  }

  #varint(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.#start++];
      value |= (byte & 127) << shift;
      if (!(byte > 127)) return value;
    }
  }
}

const MOST_IN_TWO_BYTES = 2 ** 14 - 1;
const ROOM_FOR_HEAD = 15;

/** Takes terms in order. */
export class RecordWriter {
  readonly terms: Term[] = [];
  readonly starts: number[] = [];
  bytes = new Uint8Array(4096);
  size = 0;

  add(term: Term, { entries, values, length }: Postings): void {
    if (length === 0) return;
    const most = this.size + ROOM_FOR_HEAD + 7 * length;
    if (most > this.bytes.length) {
      const larger = new Uint8Array(2 * most);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    const first = this.size + ROOM_FOR_HEAD;
    let end = first;
    let count = 0;
    for (let i = 0, before = 0; i < length; before = entries[i++]) {
      const value = values[i];
      end = writeVarint(bytes, end, 2 * (entries[i] - before) + Number(value === ONCE));
      if (value !== ONCE) end = writeVarint(bytes, end, Math.min(value, MOST_IN_TWO_BYTES));
      if (value !== OUTSIDE_MAIN) count++;
    }
    this.terms.push(term);
    this.starts.push(this.size);
    let at = this.size;
    bytes[at++] = term / 2 ** 32;
    for (let shift = 24; shift >= 0; shift -= 8) bytes[at++] = term >>> shift;
    at = writeVarint(bytes, writeVarint(bytes, at, count), end - first);
    this.size = at + end - first;
    for (let from = first; from < end; ) bytes[at++] = bytes[from++];
  }
}

function writeVarint(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest > 127; rest >>>= 7) bytes[at++] = rest | 128;
  bytes[at] = rest;
  return at + 1;
}
