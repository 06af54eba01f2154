import type { SoundLink } from '@weblode/sound-links';
import { sql } from 'kysely';
import { inBatches } from '../batches.js';
import { type Selection, selected } from '../documents/selection.js';
import { atomically, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import type { Tables } from '../tables.js';

const PAGE_SIZE = 1000;

export interface StoredSoundLink extends Omit<SoundLink, 'format'> {
  readonly format: string | null;
  /** The id and the language of the document that holds the link. */
  readonly page: string;
  readonly language: string | null;
}

/** The links of the selected documents, a batch at a time, in the order they were first stored. */
export async function* readSoundLinks(
  store: Store,
  selection: Selection = {},
): AsyncGenerator<StoredSoundLink[]> {
  const session = sessionOf(store);
  const query = session.db
    .selectFrom('sound_links')
    .innerJoin('documents', 'documents.key', 'sound_links.key')
    .select(['sound_links.key', 'place', 'url', 'format', 'anchor', 'id as page', 'language'])
    .select(['words_before as before', 'words_after as after'])
    .where(await selected(session, selection))
    .orderBy('sound_links.key')
    .orderBy('place')
    .limit(PAGE_SIZE);
  for (let last = { key: 0, place: 0 }; ; ) {
    const rows = await query
      .where(sql<boolean>`(sound_links.key, place) > (${last.key}, ${last.place})`)
      .execute();
    if (rows.length > 0) yield rows.map(({ key: _key, place: _place, ...link }) => link);
    if (rows.length < PAGE_SIZE) return;
    last = rows[rows.length - 1];
  }
}

/** What was learnt by fetching a sound's URL. Null stands for not known. */
export interface SoundFileRecord
  extends Omit<Tables['sound_files'], 'sample_rate' | 'tags' | 'features'> {
  readonly sampleRate: number | null;
  readonly tags: Readonly<Record<string, string>>;
  /** Kept as JSON. */
  readonly features: object | null;
}

/** Adds the record, or replaces the one with its URL. */
export function putSoundFile(store: Store, file: SoundFileRecord): Promise<void> {
  const { url, state, detail, format, size, duration, channels } = file;
  return atomically(sessionOf(store).db, async (db) => {
    await db.deleteFrom('sound_files').where('url', '=', url).execute();
    await db
      .insertInto('sound_files')
      .values({
        ...{ url, state, detail, format, size, duration, channels },
        sample_rate: file.sampleRate,
        tags: JSON.stringify(file.tags),
        features: file.features && JSON.stringify(file.features),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** By URL, in the order asked. Those never fetched are left out. */
export async function findSoundFiles(
  store: Store,
  urls: Iterable<string>,
): Promise<Map<string, SoundFileRecord>> {
  const { db } = sessionOf(store);
  const files = new Map<string, SoundFileRecord>();
  for (const batch of inBatches([...new Set(urls)])) {
    const rows = await db.selectFrom('sound_files').selectAll().where('url', 'in', batch).execute();
    // Each database returns them in an order of its own.
    const places = new Map(batch.map((url, place) => [url, place]));
    rows.sort((a, b) => Number(places.get(a.url)) - Number(places.get(b.url)));
    for (const { sample_rate: sampleRate, tags, features, ...row } of rows) {
      files.set(row.url, {
        ...row,
        sampleRate,
        tags: JSON.parse(tags),
        features: JSON.parse(features ?? 'null'),
      });
    }
  }
  return files;
}
