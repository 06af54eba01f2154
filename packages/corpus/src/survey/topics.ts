import { mayOnlyRead } from '@weblode/store';
import { readTopics, writeTopics } from '@weblode/store/topics';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { groupByTopic, type TopicOptions } from '../topics/find.js';
import { type About, reportOn, type Topic } from '../topics/report.js';
import { readUpToDate } from '../topics/stored.js';

const LEAST_DOCUMENTS = 10;

/** The topics that a user asked for earlier are kept. Otherwise they are found, and stored. */
export async function topicsAmong(
  corpus: Corpus,
  documents: readonly { id: string }[],
  { where = [], not = [], signal, onProgress }: TopicOptions,
): Promise<Omit<Topic, 'documents'>[]> {
  const { store } = corpus;
  const options = { where, not, signal, onProgress };
  const keepsStored =
    [...where, ...not].some((selector) => selector.startsWith('topic:')) ||
    (await readTopics<About>(store))?.about.bySurvey === false;
  const stored = keepsStored ? await readUpToDate(store, options) : null;
  if (!stored && documents.length < LEAST_DOCUMENTS) return [];
  try {
    const { about, members } = stored
      ? { about: stored.about, members: stored.documents }
      : await groupByTopic(corpus, options);
    if (!stored) {
      await writeTopics(store, { ...about, bySurvey: true }, members).catch((error) => {
        if (!mayOnlyRead(error)) throw error;
      });
    }
    const ids = new Set(documents.map(({ id }) => id));
    const { topics } = await reportOn(
      store,
      about,
      members.filter(({ id }) => ids.has(id)),
    );
    return topics.map(({ documents: _, ...topic }) => topic);
  } catch (error) {
    if (error instanceof CorpusError && error.code === 'too-few-documents') return [];
    throw error;
  }
}
