import type { Store } from '@weblode/store';
import type { TopicMember } from '@weblode/store/topics';
import type { Where } from '../corpus.js';

export interface Topic {
  /** From 1, largest first when they were found. `topic:N` selects its documents. */
  topic: number;
  /** Its first few phrases. */
  name: string;
  /** What best tells its documents from the others, best first. */
  phrases: string[];
  size: number;
  /** All their ids, the most typical first. */
  documents: string[];
  /** The first few of them, with their titles, or else their first words. */
  typical: { id: string; title: string }[];
  /** The closest topic among those before it. Null for the first. */
  near: number | null;
}

export interface TopicReport {
  topics: Topic[];
  /** How many of the selected documents are in none, since they share no word with any. */
  unplaced: number;
}

/** What the database keeps beside each document's topic. */
export interface About extends Where {
  topics: Pick<Topic, 'name' | 'phrases' | 'near'>[];
  /** Nobody asked for them, so the next survey may find them anew. */
  bySurvey: boolean;
}

/** The topic of a selected document that fits none. One that was not selected has null. */
export const UNPLACED = 0;

const TYPICAL = 3;
const TITLE_LENGTH = 100;

/** Topics that have lost all their documents are left out, and the others keep their numbers. */
export async function reportOn(
  store: Store,
  about: About,
  members: readonly TopicMember[],
): Promise<TopicReport> {
  const ids = Array.from({ length: about.topics.length + 1 }, (): string[] => []);
  const ranked = members.toSorted((a, b) => b.typicality - a.typicality || (a.id < b.id ? -1 : 1));
  for (const { id, topic } of ranked) if (topic !== null) ids[topic].push(id);
  const topics: Topic[] = [];
  for (const [i, { name, phrases, near }] of about.topics.entries()) {
    const documents = ids[i + 1];
    if (documents.length === 0) continue;
    const typical = await titled(store, documents.slice(0, TYPICAL));
    topics.push({ topic: i + 1, name, phrases, size: documents.length, documents, typical, near });
  }
  return { topics, unplaced: ids[UNPLACED].length };
}

async function titled({ documents }: Store, ids: string[]): Promise<Topic['typical']> {
  const typical: Topic['typical'] = [];
  for (const id of ids) {
    const { title = null } = (await documents.get(id)) ?? {};
    const text = title ?? (await documents.get(id, ['text']))?.text ?? '';
    const [line] = text
      .trimStart()
      .slice(0, 2 * TITLE_LENGTH)
      .split('\n', 1);
    typical.push({ id, title: [...line].slice(0, TITLE_LENGTH).join('') });
  }
  return typical;
}
