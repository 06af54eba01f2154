import { type DocumentSummary, mayOnlyRead, type Tally } from '@weblode/store';
import { readTopics, writeTopics } from '@weblode/store/topics';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { type DuplicateGroup, findDuplicates } from '../duplicates/index.js';
import { CorpusError } from '../errors.js';
import type { PageChoice } from '../mining/stored-pages.js';
import { requireSelected } from '../selection.js';
import { type SoundSummary, summarizeSounds } from '../sounds/index.js';
import { groupByTopic, type TopicOptions } from '../topics/find.js';
import { type About, reportOn, type Topic } from '../topics/report.js';
import { readUpToDate } from '../topics/stored.js';
import { groupDocuments } from './groups.js';
import { describeGroups, type SurveyGroup } from './patterns.js';

export type SurveyOptions = Where & TaskOptions & Pick<PageChoice, 'wholePage'>;

export interface Survey {
  documents: number;
  /** The length of all their text, in UTF-16 code units. */
  characters: number;
  formats: Tally[];
  languages: Tally[];
  duplicates: {
    groups: number;
    /** How many documents could go, keeping one of each group. */
    copies: number;
    largest: DuplicateGroup[];
  };
  sounds: SoundSummary;
  groupedBy: 'label' | 'section';
  /** Largest first. */
  groups: SurveyGroup[];
  /** Only if there are no groups. */
  topics: Omit<Topic, 'documents'>[];
  /** How many documents the patterns were mined from: a sample, if the corpus is large. */
  mined: number;
}

const MAX_DOCUMENTS = 10_000;
const MAX_CHARACTERS = 40_000_000;
const LEAST_DOCUMENTS = 10;
const LISTED_DUPLICATES = 3;

/**
 * An overview of a corpus: its formats, languages, near-duplicates and sounds, and the patterns
 * that mark out each label or, without labels, each section. With neither, it finds topics.
 *
 * @throws {CorpusError} `nothing-selected` if there is no document to look at.
 */
export async function survey(corpus: Corpus, options: SurveyOptions = {}): Promise<Survey> {
  const { where, not } = options;
  await requireSelected(corpus, { where, not });
  const documents: Pick<DocumentSummary, 'id' | 'label' | 'characters'>[] = [];
  for await (const brief of corpus.store.documents.briefs({ where, not })) documents.push(brief);
  const characters = documents.reduce((sum, document) => sum + document.characters, 0);
  const duplicates = await findDuplicates(corpus, options);
  const { by, groups } = groupDocuments(documents);
  // Every nth document, if mining them all would outgrow an overview.
  const stride = Math.ceil(Math.max(documents.length / MAX_DOCUMENTS, characters / MAX_CHARACTERS));
  const sample = documents.filter((_, i) => i % stride === 0).map(({ id }) => id);
  return {
    documents: documents.length,
    characters,
    formats: await corpus.store.documents.tally('mime', { where, not }),
    languages: await corpus.store.documents.tally('language', { where, not }),
    duplicates: {
      groups: duplicates.length,
      copies: duplicates.reduce((sum, group) => sum + group.duplicates.length, 0),
      largest: duplicates.slice(0, LISTED_DUPLICATES),
    },
    sounds: await summarizeSounds(corpus, { where, not }),
    groupedBy: by,
    groups: await describeGroups(corpus, groups, sample, options),
    topics: groups.length > 0 ? [] : await topicsAmong(corpus, documents, options),
    mined: sample.length,
  };
}

/** The topics that a user asked for earlier are kept. Otherwise they are found, and stored. */
async function topicsAmong(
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
    const selected = members.filter(({ id }) => ids.has(id));
    const { topics } = await reportOn(store, about, selected);
    return topics.map(({ documents: _, ...topic }) => topic);
  } catch (error) {
    if (error instanceof CorpusError && error.code === 'too-few-documents') return [];
    throw error;
  }
}
