import type { SoundLink } from '@weblode/sound-links';
import { type Selection, selected } from '../documents/selection.js';
import { inBatches, list, type Sql, sql } from '../sql.js';
import type { Store } from '../store.js';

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
  const condition = await selected(store.db, selection);
  const after = (last?: StoredSoundLink & { key: number; place: number }): Sql => sql`
    select sound_links.key, place, url, format, anchor, id as page, language,
      words_before as "before", words_after as "after"
    from sound_links join documents on documents.key = sound_links.key
    where ${condition} and (sound_links.key, place) > (${last?.key ?? 0}, ${last?.place ?? 0})
    order by sound_links.key, place`;
  for await (const rows of store.db.pages(PAGE_SIZE, after)) {
    yield rows.map(({ key: _key, place: _place, ...link }) => link);
  }
}

/** What was learnt by fetching a sound's URL. Null stands for not known. */
export interface SoundFileRecord {
  readonly url: string;
  readonly state: string;
  readonly detail: string | null;
  readonly format: string | null;
  readonly size: number | null;
  readonly duration: number | null;
  readonly sampleRate: number | null;
  readonly channels: number | null;
  /** Kept as JSON, as are the `features`. */
  readonly tags: Readonly<Record<string, string>>;
  readonly features: object | null;
}

/** Adds the record, or replaces the one with its URL. */
export function putSoundFile(store: Store, file: SoundFileRecord): Promise<void> {
  const { url, state, detail, format, size, duration, sampleRate: sample_rate, channels } = file;
  const [tags, features] = [file.tags, file.features].map((json) => json && JSON.stringify(json));
  const row = { url, state, detail, format, size, duration, sample_rate, channels, tags, features };
  return store.db.atomically(async (db) => {
    await db.query`delete from sound_files where url = ${url}`;
    await db.insert('sound_files', [row], 'on conflict do nothing');
  });
}

/** By URL, in the order asked. Those never fetched are left out. */
export async function findSoundFiles(
  store: Store,
  urls: Iterable<string>,
): Promise<Map<string, SoundFileRecord>> {
  const files = new Map<string, SoundFileRecord>();
  for (const batch of inBatches([...new Set(urls)])) {
    const rows = await store.db.query<SoundFileRecord & { tags: string; features: string | null }>`
      select url, state, detail, format, size, duration, channels, sample_rate as "sampleRate", tags, features
      from sound_files where url in ${list(batch)}`;
    // Each database returns them in an order of its own.
    const byUrl = new Map(rows.map((row) => [row.url, row]));
    for (const row of batch.flatMap((url) => byUrl.get(url) ?? [])) {
      const tags = JSON.parse(row.tags);
      const features = JSON.parse(row.features ?? 'null');
      files.set(row.url, { ...row, tags, features });
    }
  }
  return files;
}
