import { cutPassages, type Passage } from '@weblode/passages';
import { changedMeanwhile } from '../errors.js';
import { decompress } from '../pack/compression.js';
import { type LeadIn, withoutEdges } from '../pack/lead-in.js';
import { decodeMarkup } from '../pack/markup.js';
import { FIRST_LONG_ID } from '../pack/pieces.js';
import { SectionBuilder } from '../pack/sections.js';
import type { Session } from '../session.js';
import { readBodies } from './read.js';

export interface DocumentPassage extends Passage {
  /** Its document's. */
  id: string;
}

/** Cuts a document's main content a section at a time: all, or only those that hold these pieces. */
export async function* readPassages(
  session: Session,
  { key, id, mime }: { key: number; id: string; mime: string },
  { size, pieces }: { size?: number; pieces?: readonly number[] },
): AsyncGenerator<DocumentPassage> {
  const { db } = session;
  const ofDocument = db.selectFrom('pieces').where('key', '=', key).orderBy('id');
  const ends = await ofDocument.select('id').where('markup', 'is not', null).execute();
  if (ends.length === 1 && /html/.test(mime)) {
    const body = (await readBodies(session, [key], ['mainTree']))(key);
    for (const passage of body ? cutPassages(body.mainTree, { url: id, size }) : []) {
      yield { id, ...passage };
    }
    return;
  }
  for (const [place, { id: last }] of ends.entries()) {
    const before = ends[place - 1]?.id ?? FIRST_LONG_ID;
    if (pieces?.some((piece) => piece > before && piece <= last) === false) continue;
    const inSection = ofDocument.where('id', '>', before).where('id', '<=', last);
    const rows = await inSection.select(['text', 'markup', 'derived']).execute();
    const { markup, derived } = rows.at(-1) ?? {};
    if (!markup) throw changedMeanwhile(id);
    const leadIn: LeadIn | undefined = derived ? JSON.parse(decompress(derived)).leadIn : undefined;
    const steps = decodeMarkup(
      decompress(markup),
      rows.map(({ text }) => decompress(text)).join(''),
    );
    const builder = new SectionBuilder();
    for (const step of [...(leadIn?.steps ?? []), ...withoutEdges(steps)]) builder.add(step);
    // The pages of an attachment are not those that the address leads to.
    const firstPage = /pdf|presentation|powerpoint/.test(mime) ? (leadIn?.page ?? 1) : undefined;
    for (const passage of cutPassages(builder.cut().tree, { url: id, size, firstPage })) {
      yield { id, ...passage };
    }
  }
}
