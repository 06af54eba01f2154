import { mayOnlyRead, type Store } from '@weblode/store';
import {
  addToTopics,
  readTopics,
  type StoredTopics,
  type TopicMember,
} from '@weblode/store/topics';
import type { Corpus, TaskOptions } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { type About, reportOn, type TopicReport } from './report.js';
import { placeAll, readTexts, shuffled, unselected } from './texts.js';

type Stored = StoredTopics<About>;

/** Enough of a topic's documents to know its words by. */
const EXAMPLES_PER_TOPIC = 200;

/**
 * The topics that were last found, or none. Documents that were stored or changed since then are
 * placed in them first, and those that went are left out.
 */
export async function storedTopics(
  { store }: Corpus,
  task: TaskOptions = {},
): Promise<TopicReport> {
  const stored = await readUpToDate(store, task);
  if (!stored) return { topics: [], unplaced: 0 };
  const hasGone = selectorsOf(stored.about).some((selector) => selector.startsWith('state:'));
  const shown = stored.documents.filter(({ state }) => hasGone || state === 'live');
  return reportOn(store, stored.about, shown);
}

/** What `topic:N` selects. */
export async function idsInTopics(
  store: Store,
  numbers: readonly number[],
  task: TaskOptions,
): Promise<string[]> {
  const stored = await readUpToDate(store, task);
  if (!stored) {
    throw new CorpusError(
      'nothing-selected',
      'There are no topics yet. Run `weblode topics` first.',
    );
  }
  const { length } = stored.about.topics;
  for (const number of numbers.filter((number) => number < 1 || number > length)) {
    throw new CorpusError(
      'nothing-selected',
      `There is no topic ${number}: they run from 1 to ${length}.`,
    );
  }
  return stored.documents.flatMap(({ id, topic }) => (topic && numbers.includes(topic) ? id : []));
}

export async function readUpToDate(store: Store, task: TaskOptions): Promise<Stored | null> {
  const stored = await readTopics<About>(store);
  const waiting = stored?.documents.filter(({ isPlaced, state }) => !isPlaced && state === 'live');
  if (!stored || !waiting?.length) return stored;
  const isSelected = await selectionTest(store, stored.about);
  const members = [
    ...waiting.filter((document) => !isSelected(document)).map(unselected),
    ...(await placeAmong(store, stored, waiting.filter(isSelected), task)),
  ];
  await addToTopics(store, stored.run, members).catch((error) => {
    // Someone who may only read gets the same answer, and waits for it each time.
    if (!mayOnlyRead(error)) throw error;
  });
  const placed = new Map(members.map((member) => [member.id, member]));
  for (const document of waiting) Object.assign(document, placed.get(document.id));
  return stored;
}

/** Whether the selectors that the topics were found with pick a document. */
async function selectionTest(
  store: Store,
  about: About,
): Promise<(member: TopicMember) => boolean> {
  const selectors = selectorsOf(about);
  if (selectors.length === 0) return () => true;
  // The topics that these named have been replaced, so no new document can be in them.
  if (selectors.some((one) => one.startsWith('topic:'))) return ({ topic }) => topic !== null;
  const ids = new Set<string>();
  for await (const { id } of store.documents.read(about)) ids.add(id);
  return ({ id }) => ids.has(id);
}

async function placeAmong(
  store: Store,
  { about, documents }: Stored,
  waiting: readonly TopicMember[],
  task: TaskOptions,
): Promise<TopicMember[]> {
  if (waiting.length === 0) return [];
  const examples = about.topics.flatMap((_, topic) => {
    const members = documents.filter((document) => document.topic === topic + 1);
    const unchanged = members.filter(({ isPlaced }) => isPlaced);
    // A new layout changes every page of a site, and leaves their subjects as they were.
    return shuffled(unchanged.length >= members.length / 2 ? unchanged : members)
      .slice(0, EXAMPLES_PER_TOPIC)
      .map(({ id, hash }) => ({ id, hash, topic }));
  });
  const { learnPlacing } = await import('@weblode/topics');
  const place = await learnPlacing(readTexts(store, examples, 'Reading', task));
  return placeAll(store, waiting, place, task);
}

function selectorsOf({ where = [], not = [] }: About): string[] {
  return [...where, ...not];
}
