import type { SoundLink } from '@weblode/sound-links';
import { sql } from 'kysely';
import { type Selection, selected } from '../documents/selection.js';
import { sessionOf } from '../session.js';
import type { Store } from '../store.js';
import type { SoundTables } from './tables.js';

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
  const { db, engine } = sessionOf<SoundTables>(store);
  const query = db
    .selectFrom('sound_links')
    .innerJoin('documents', 'documents.key', 'sound_links.key')
    .select(['sound_links.key', 'place', 'url', 'format', 'anchor', 'id as page', 'language'])
    .select(['words_before as before', 'words_after as after'])
    .where(selected(engine, selection))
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
