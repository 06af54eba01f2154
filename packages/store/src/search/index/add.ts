import { inBatches } from '../../batches.js';
import type { Database } from '../../engine.js';
import type { Bag } from '../bag.js';
import { type Forms, formsIn, type Term } from '../forms.js';
import { forEachToken } from '../tokens.js';
import { IN_TITLE, ONCE, Postings, RecordWriter } from './postings.js';
import { type Entry, insertSegment } from './segments.js';

export interface NewEntry {
  readonly piece: number;
  readonly language: string | null;
  /** With whatever else names the document. */
  readonly title: string;
  readonly bag: Bag;
}

/** Indexes pieces that are in their table, as one new segment. */
export async function addSegment(db: Database, added: readonly NewEntry[]): Promise<void> {
  const serials = new Map<number | null, number>();
  for (const batch of inBatches(added)) {
    const rows = batch.map(({ piece }) => ({ piece }));
    const query = db.insertInto('search_entries').values(rows).returningAll();
    for (const { piece, serial } of await query.execute()) serials.set(piece, serial);
  }
  const entries = added.map(
    ({ piece, bag, language }): Entry => [
      serials.get(piece) as number,
      piece,
      bag.length,
      language,
    ],
  );
  await insertSegment(db, entries, invert(added));
}

function invert(added: readonly NewEntry[]): RecordWriter {
  /** For each term: an entry, its value, the next entry, and so on. */
  const lists = new Map<Term, number[]>();
  let entry = 0;
  function post(term: Term, value: number): void {
    const list = lists.get(term);
    if (!list) lists.set(term, [entry, value]);
    else if (list[list.length - 2] !== entry) list.push(entry, value);
    else if (value === IN_TITLE) list[list.length - 1] |= IN_TITLE;
    else list[list.length - 1] += value;
  }
  function postAll({ stem, loose, parts }: Forms, value: number): void {
    post(stem, value);
    if (loose !== stem) post(loose, value);
    for (const part of parts) post(part, value);
  }
  for (const { language, title, bag } of added) {
    const formsOf = formsIn(language);
    const tokens = bag.tokens.split(' ');
    for (let i = 0; i < bag.counts.length; i++) postAll(formsOf(tokens[i]), ONCE * bag.counts[i]);
    forEachToken(title, (token) => postAll(formsOf(token), IN_TITLE));
    entry++;
  }
  const writer = new RecordWriter();
  const postings = new Postings(added.length);
  for (const term of Float64Array.from(lists.keys()).sort()) {
    const list = lists.get(term) as number[];
    postings.length = list.length / 2;
    for (let i = 0; i < postings.length; i++) {
      postings.entries[i] = list[2 * i];
      postings.values[i] = list[2 * i + 1];
    }
    writer.add(term, postings);
  }
  return writer;
}
