import { inBatches } from '../batches.js';
import { atomically, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import type { SoundTables } from './tables.js';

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
  readonly tags: Readonly<Record<string, string>>;
  /** Kept as JSON. */
  readonly features: object | null;
}

/** Adds the record, or replaces the one with its URL. */
export function putSoundFile(store: Store, file: SoundFileRecord): Promise<void> {
  const { url, state, detail, format, size, duration, channels } = file;
  return atomically(sessionOf<SoundTables>(store).db, async (db) => {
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
  const { db } = sessionOf<SoundTables>(store);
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
