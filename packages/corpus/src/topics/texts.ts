import { createHash } from 'node:crypto';
import type { Store } from '@weblode/store';
import type { TopicMember } from '@weblode/store/topics';
import type { Place } from '@weblode/topics';
import type { TaskOptions } from '../corpus.js';
import { UNPLACED } from './report.js';

/** Topics are learned from this many documents, and the rest are placed in them. */
export const MOST_LEARNED = 10_000;
const BATCH = 200;
/** More than `@weblode/topics` reads. */
const MOST_CHARACTERS = 30_000;

export type Version = Pick<TopicMember, 'id' | 'hash'>;

/** An order that is as good as random, and does not depend on which page was fetched first. */
export function shuffled<Item extends Version>(documents: readonly Item[]): Item[] {
  return documents
    .map((item) => ({ item, rank: createHash('sha1').update(item.id).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** Titles and main content, in the order given. A document that was removed meanwhile is empty. */
export async function* readTexts<Item extends Version>(
  store: Store,
  documents: readonly Item[],
  phase: string,
  { signal, onProgress }: TaskOptions,
): AsyncGenerator<Item & { text: string; language?: string | null }> {
  for (let done = 0; done < documents.length; done += BATCH) {
    onProgress?.({ phase, done, total: documents.length });
    const batch = documents.slice(done, done + BATCH);
    const ids = batch.map(({ id }) => id);
    const texts = new Map<string, { text: string; language: string | null }>();
    for await (const found of store.documents.briefs({ ids }, ['mainText'])) {
      const { id, title, language, mainText } = found;
      const text =
        title === null || mainText.startsWith(title) ? mainText : `${title}\n${mainText}`;
      // A copy, since a slice would keep a whole book alive.
      texts.set(id, { text: ` ${text.slice(0, MOST_CHARACTERS)}`.slice(1), language });
    }
    await new Promise(setImmediate);
    signal?.throwIfAborted();
    for (const document of batch) yield { ...document, text: '', ...texts.get(document.id) };
  }
}

export async function placeAll(
  store: Store,
  documents: readonly Version[],
  place: Place,
  task: TaskOptions,
): Promise<TopicMember[]> {
  const members: TopicMember[] = [];
  for await (const text of readTexts(store, documents, 'Placing', task)) {
    members.push(memberOf(text, place(text)));
  }
  return members;
}

export function memberOf({ id, hash }: Version, placement: ReturnType<Place>): TopicMember {
  const topic = placement ? placement.topic + 1 : UNPLACED;
  return { id, hash, topic, typicality: placement?.typicality ?? 0 };
}

export function unselected({ id, hash }: Version): TopicMember {
  return { id, hash, topic: null, typicality: 0 };
}
