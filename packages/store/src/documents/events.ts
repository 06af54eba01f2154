import type { EventPart, MarkupEvent, Metadata } from '@weblode/extract-core';
import { changedMeanwhile } from '../errors.js';
import { decompress } from '../pack/compression.js';
import { decodeMarkup, type Step } from '../pack/markup.js';
import type { Notes } from '../pack/packed.js';
import { FIRST_LONG_ID } from '../pack/pieces.js';
import type { Session } from '../session.js';
import type { KeyedSummary } from './read.js';

const PIECES_AT_ONCE = 16;

/** A stored document as `readEvents` gave it, in bounded memory. */
export async function* readStoredEvents(
  session: Session,
  summary: KeyedSummary,
): AsyncGenerator<EventPart> {
  const { key, mime, charset, language, title, author, published, warnings } = summary;
  const { metadata, notes } = await readContents(session, summary);
  const info = { mime, charset, language, title, author, published, metadata, warnings };
  const early = Object.entries({ ...metadata, ...notes.early }).filter(
    ([, value]) => value !== null,
  );
  const earlyMetadata = Object.fromEntries(early) as Metadata;
  yield { kind: 'start', document: { ...info, language: null, metadata: earlyMetadata } };
  let text = '';
  for (let after = FIRST_LONG_ID; ; ) {
    const pieces = await session.db
      .selectFrom('pieces')
      .select(['id', 'text', 'markup'])
      .where('key', '=', key)
      .where('id', '>', after)
      .orderBy('id')
      .limit(PIECES_AT_ONCE)
      .execute();
    await readContents(session, summary);
    for (const piece of pieces) {
      text += decompress(piece.text);
      if (!piece.markup) continue;
      yield* partsOf(decodeMarkup(decompress(piece.markup), text));
      text = '';
    }
    if (pieces.length < PIECES_AT_ONCE) break;
    after = pieces[pieces.length - 1].id;
  }
  yield { kind: 'end', document: info, opening: '' };
}

/** @throws {StoreError} `changed-meanwhile`, so that two versions are never read as one. */
export async function readContents(
  { db }: Session,
  { key, id, hash }: KeyedSummary,
): Promise<{ metadata: Metadata; notes: Notes }> {
  const row = await db
    .selectFrom('contents')
    .innerJoin('documents', 'documents.key', 'contents.key')
    .select(['metadata', 'notes'])
    .where('contents.key', '=', key)
    .where('digest', '=', hash)
    .executeTakeFirst();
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
