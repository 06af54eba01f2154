import type { Store } from '@weblode/store';
import { type TopicMember, writeTopics } from '@weblode/store/topics';
import { findTopics as findInTexts, TopicsError } from '@weblode/topics';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { requireSelected } from '../selection.js';
import { type About, reportOn, type TopicReport } from './report.js';
import {
  MOST_LEARNED,
  memberOf,
  placeAll,
  readTexts,
  shuffled,
  unselected,
  type Version,
} from './texts.js';

export interface TopicOptions extends Where, TaskOptions {
  /** How many topics to find, from 1 to 200. By default it is chosen. */
  count?: number;
  /** The same documents and seed give the same topics, in whatever order they were stored. */
  seed?: number;
}

/**
 * Groups the selected documents by topic, and stores the topics in place of any earlier ones, so
 * that `topic:N` selects them.
 *
 * @throws {CorpusError} `invalid-option`, `nothing-selected` or `too-few-documents`.
 */
export async function findTopics(corpus: Corpus, options: TopicOptions = {}): Promise<TopicReport> {
  const { about, members } = await groupByTopic(corpus, options);
  await writeTopics(corpus.store, about, members);
  return reportOn(corpus.store, about, members);
}

export async function groupByTopic(
  corpus: Corpus,
  options: TopicOptions,
): Promise<{ about: About; members: TopicMember[] }> {
  const { store } = corpus;
  const { where, not } = options;
  await requireSelected(corpus, { where, not });
  // Read first, so that a document stored meanwhile is placed later and not taken as left out.
  const everything = await versionsOf(store, {});
  const selected = shuffled(await versionsOf(store, { where, not }));
  const sample = selected.splice(0, MOST_LEARNED);
  async function* texts(): ReturnType<typeof readTexts> {
    yield* readTexts(store, sample, 'Reading', options);
    options.onProgress?.({ phase: 'Grouping', done: sample.length });
  }
  const found = await findInTexts(texts(), options).catch(inTermsOfDocuments);
  const ids = new Set([...sample, ...selected].map(({ id }) => id));
  const topics = found.topics.map(({ name, phrases, near }) => ({
    name,
    phrases,
    near: near === null ? null : near + 1,
  }));
  return {
    about: { topics, where, not, bySurvey: false },
    members: [
      ...sample.map((document, i) => memberOf(document, found.placements[i])),
      ...(await placeAll(store, selected, found.place, options)),
      ...everything.filter(({ id }) => !ids.has(id)).map(unselected),
    ],
  };
}

async function versionsOf({ documents }: Store, selection: Where): Promise<Version[]> {
  const versions: Version[] = [];
  for await (const { id, hash } of documents.read(selection)) versions.push({ id, hash });
  return versions;
}

function inTermsOfDocuments(error: unknown): never {
  if (!(error instanceof TopicsError)) throw error;
  const code = error.code === 'too-few-texts' ? 'too-few-documents' : error.code;
  throw new CorpusError(code, error.message.replace('texts', 'documents'), { cause: error });
}
