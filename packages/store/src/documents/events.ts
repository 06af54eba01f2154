import type { EventPart, MarkupEvent, Metadata } from '@weblode/extract-core';
import type { Database } from '../database.js';
import { changedMeanwhile } from '../errors.js';
import { decompress } from '../pack/compression.js';
import { decodeMarkup, type Step } from '../pack/markup.js';
import type { Notes } from '../pack/packed.js';
import { FIRST_LONG_ID } from '../pack/pieces.js';
import { type Sql, sql } from '../sql.js';
import type { DocumentSummary } from './document.js';
import type { Keyed } from './read.js';

const PIECES_AT_ONCE = 16;

/** A stored document as `readEvents` gave it, in bounded memory. */
export async function* readStoredEvents(
  db: Database,
  summary: Keyed<DocumentSummary>,
): AsyncGenerator<EventPart> {
  const { key, mime, charset, language, title, author, published, warnings } = summary;
  const { metadata, notes } = await readContents(db, summary);
  const info = { mime, charset, language, title, author, published, metadata, warnings };
  const early = Object.entries({ ...metadata, ...notes.early }).filter(
    ([, value]) => value !== null,
  );
  const earlyMetadata = Object.fromEntries(early) as Metadata;
  yield { kind: 'start', document: { ...info, language: null, metadata: earlyMetadata } };
  let text = '';
  let mayHaveMore = true;
  const after = (last?: { id: number; text: Uint8Array; markup: Uint8Array | null }): Sql => sql`
    select id, text, markup from pieces where key = ${key} and id > ${last?.id ?? FIRST_LONG_ID} order by id`;
  for await (const pieces of db.pages(PIECES_AT_ONCE, after)) {
    await readContents(db, summary);
    mayHaveMore = pieces.length === PIECES_AT_ONCE;
    for (const piece of pieces) {
      text += decompress(piece.text);
      if (!piece.markup) continue;
      yield* partsOf(decodeMarkup(decompress(piece.markup), text));
      text = '';
    }
  }
  // The pieces may have run out only because the document has gone.
  if (mayHaveMore) await readContents(db, summary);
  yield { kind: 'end', document: info, opening: '' };
}

/** @throws {StoreError} `changed-meanwhile`, so that two versions are never read as one. */
export async function readContents(
  db: Database,
  { key, id, hash }: Keyed<DocumentSummary>,
): Promise<{ metadata: Metadata; notes: Notes }> {
  const [row] = await db.query<{ metadata: string; notes: string }>`
    select metadata, notes from contents join documents using (key) where key = ${key} and digest = ${hash}`;
  if (row) return { metadata: JSON.parse(row.metadata), notes: JSON.parse(row.notes) };
  throw changedMeanwhile(id);
}

function* partsOf(steps: readonly Step[]): Generator<EventPart> {
  let events: MarkupEvent[] = [];
  for (const step of steps) {
    if (step === null || typeof step === 'string' || !('edge' in step)) {
      const last = events.length - 1;
      if (typeof step === 'string' && typeof events[last] === 'string') events[last] += step;
      else events.push(step);
      continue;
    }
    yield { kind: 'events', events };
    yield { kind: step.edge, document: step.info, opening: '' };
    events = [];
  }
  yield { kind: 'events', events };
}
