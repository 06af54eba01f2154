import type { Database } from '../../database.js';
import type { Bag } from '../bag.js';
import { type Forms, formsIn, type Term } from '../forms.js';
import { forEachSpan } from '../tokens.js';
import { IN_TITLE, ONCE, Postings, RecordWriter } from './postings.js';
import { type Entry, insertSegment, TERMS } from './segments.js';

const SPACE = 32;
const RADIX = 1024;

export interface NewEntry {
  readonly piece: number;
  readonly language: string | null;
  /** With whatever else names the document. */
  readonly title: string;
  readonly bag: Bag;
}

/** Indexes pieces that are in their table, as one new segment. */
export async function addSegment(db: Database, added: readonly NewEntry[]): Promise<void> {
  const pieces = added.map(({ piece }) => ({ piece }));
  const rows = await db.insert('search_entries', pieces, 'returning piece, serial');
  const serials = new Map(rows.map(({ piece, serial }) => [piece, serial]));
  const entries = added.map(({ piece, bag, language }): Entry => {
    return [serials.get(piece) as number, piece, bag.length, language];
  });
  await insertSegment(db, entries, invert(added));
}

export function invert(added: readonly NewEntry[]): RecordWriter {
  const { terms, entries, values } = listOccurrences(added);
  const order = sortByTerm(terms);
  const writer = new RecordWriter();
  const postings = new Postings(added.length);
  for (let i = 0; i < order.length; ) {
    const term = terms[order[i]];
    let last = -1;
    for (; i < order.length && terms[order[i]] === term; i++) {
      const entry = entries[order[i]];
      const value = values[order[i]];
      if (last < 0 || postings.entries[last] !== entry) {
        postings.entries[++last] = entry;
        postings.values[last] = value;
      } else if (value === IN_TITLE) postings.values[last] |= IN_TITLE;
      else postings.values[last] += value;
    }
    postings.length = last + 1;
    writer.add(term, postings);
  }
  return writer;
}

/** In the order of the entries. Several tokens of one entry may have the same term. */
function listOccurrences(added: readonly NewEntry[]): {
  terms: Term[];
  entries: number[];
  values: number[];
} {
  const terms: Term[] = [];
  const entries: number[] = [];
  const values: number[] = [];
  let entry = 0;
  function post({ stem, loose, parts }: Forms, value: number): void {
    terms.push(stem);
    if (loose !== stem) terms.push(loose);
    for (let i = 0; i < parts.length; i++) terms.push(parts[i]);
    while (entries.length < terms.length) {
      entries.push(entry);
      values.push(value);
    }
  }
  for (const { language, title, bag } of added) {
    const formsOf = formsIn(language);
    const { tokens, counts } = bag;
    for (let i = 0, start = 0, end = 0; i < counts.length; i++, start = ++end) {
      while (end < tokens.length && tokens.charCodeAt(end) !== SPACE) end++;
      post(formsOf(tokens, start, end), ONCE * counts[i]);
    }
    forEachSpan(title, (start, end) => post(formsOf(title, start, end), IN_TITLE));
    entry++;
  }
  return { terms, entries, values };
}

/** The places of the terms in their order, by a stable radix sort: a `Map` of lists takes thrice as long. */
function sortByTerm(terms: readonly Term[]): Int32Array {
  let order = new Int32Array(terms.length);
  let sorted = new Int32Array(terms.length);
  const digits = new Uint16Array(terms.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  for (let unit = 1; unit < TERMS; unit *= RADIX) {
    const starts = new Int32Array(RADIX + 1);
    for (let i = 0, scale = 1 / unit; i < terms.length; i++) {
      digits[i] = (terms[i] * scale) & (RADIX - 1);
      starts[digits[i] + 1]++;
    }
    for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
    for (let i = 0; i < order.length; i++) sorted[starts[digits[order[i]]]++] = order[i];
    [order, sorted] = [sorted, order];
  }
  return order;
}
