import { cutPassages, type Passage } from '@weblode/passages';
import type { Database } from '../database.js';
import { changedMeanwhile } from '../errors.js';
import { listsIn, type StoredPiece } from '../pack/body.js';
import { decompress } from '../pack/compression.js';
import { withoutEdges } from '../pack/lead-in.js';
import { decodeMarkup } from '../pack/markup.js';
import { FIRST_LONG_ID } from '../pack/pieces.js';
import { SectionBuilder } from '../pack/sections.js';
import { readBodies } from './read.js';

export interface DocumentPassage extends Passage {
  /** Its document's. */
  id: string;
}

/** Cuts a document's main content a section at a time: all, or only those that hold these pieces. */
export async function* readPassages(
  db: Database,
  { key, id, mime }: { key: number; id: string; mime: string },
  { size, pieces }: { size?: number; pieces?: readonly number[] },
): AsyncGenerator<DocumentPassage> {
  const ends = await db.query<{ id: number }>`
    select id from pieces where key = ${key} and markup is not null order by id`;
  if (ends.length === 1 && /html/.test(mime)) {
    const body = (await readBodies(db, [key], ['mainTree']))(key);
    for (const passage of body ? cutPassages(body.mainTree, { url: id, size }) : []) {
      yield { id, ...passage };
    }
    return;
  }
  for (const [place, { id: last }] of ends.entries()) {
    const before = ends[place - 1]?.id ?? FIRST_LONG_ID;
    if (pieces?.some((piece) => piece > before && piece <= last) === false) continue;
    const rows = await db.query<Required<StoredPiece>>`
      select text, markup, derived from pieces where key = ${key} and id > ${before} and id <= ${last} order by id`;
    const { markup, derived } = rows.at(-1) ?? {};
    if (!markup) throw changedMeanwhile(id);
    const { leadIn } = listsIn(derived);
    const text = rows.map((row) => decompress(row.text)).join('');
    const steps = decodeMarkup(decompress(markup), text);
    const builder = new SectionBuilder();
    for (const step of [...(leadIn?.steps ?? []), ...withoutEdges(steps)]) builder.add(step);
    // The pages of an attachment are not those that the address leads to.
    const firstPage = /pdf|presentation|powerpoint/.test(mime) ? (leadIn?.page ?? 1) : undefined;
    for (const passage of cutPassages(builder.cut().tree, { url: id, size, firstPage })) {
      yield { id, ...passage };
    }
  }
}
