import { normalize, stopWords } from '@weblode/text';
import {
  DEFAULT_SETTINGS,
  PatternSearch,
  type SearchOptions,
  type SearchResult,
  type SearchSettings,
  type SequenceIndex,
} from '@weblode/word-patterns';
import { refuseOption } from '../errors.js';
import type { Labels } from '../labels/labels.js';
import { type Pace, type Progress, paceOf, type TaskOptions } from '../task.js';

type Shared = Partial<Omit<SearchSettings, 'unit' | 'method'>>;

/** Every limit may be `Infinity`. */
export interface PathSearchOptions extends Shared, TaskOptions {
  /** What is counted. Default `page`. */
  readonly unit?: 'page' | 'segment';
  /** The ISO 639-1 codes whose stop words apply. Default: English, Japanese and Chinese. */
  readonly languages?: readonly string[];
  /** In place of the languages' stop words. Numbers are stop words either way. */
  readonly stopWords?: Iterable<string>;
  /** No stop words, and no pattern need beat its parts: the plain optimum. */
  readonly raw?: boolean;
}

/** Options as the word miner takes them, and the pace of all the searches of one call. */
export interface Search extends SearchOptions {
  readonly top: number;
  readonly words: number;
  readonly gap: number;
  readonly tags: number;
  isStopWord(word: string): boolean;
  readonly pace: Pace;
}

const DEFAULT_LANGUAGES = ['en', 'ja', 'zh'];
const DIGITS = /^\p{Nd}+$/u;

export function searchOf(options: PathSearchOptions, labels: Labels): Search {
  const { unit = 'page', raw, phrases, measure, margin, budget } = options;
  if (unit !== 'page' && unit !== 'segment') {
    refuseOption(`unit must be page or segment, not ${unit}.`);
  }
  const hidden = new Set(labels.hidden?.map(normalize));
  return {
    phrases,
    measure,
    margin,
    budget,
    top: options.top ?? DEFAULT_SETTINGS.top,
    words: options.words ?? DEFAULT_SETTINGS.words,
    gap: options.gap ?? DEFAULT_SETTINGS.gap,
    tags: options.tags ?? DEFAULT_SETTINGS.tags,
    unit: unit === 'page' ? 'document' : 'segment',
    productive: !raw && options.productive !== false,
    isStopWord: raw ? (): boolean => false : stopWordTest(options),
    isHidden: (word) => hidden.has(word),
    pace: paceOf(options),
  };
}

function stopWordTest(options: PathSearchOptions): (word: string) => boolean {
  const lists = options.stopWords
    ? [new Set(Array.from(options.stopWords, normalize))]
    : (options.languages ?? DEFAULT_LANGUAGES).map((language) => stopWords(language));
  return (word) => DIGITS.test(word) || lists.some((list) => list.has(word));
}

/** Runs a search in slices. `stage` is reported in place of the search's own progress. */
export async function runSearch(
  index: SequenceIndex,
  labels: Labels,
  options: SearchOptions & { pace: Pace },
  stage?: Progress,
): Promise<SearchResult> {
  const search = new PatternSearch(index, labels, options);
  do {
    const { phrases, fraction } = search.progress;
    const detail = `${phrases} ${phrases === 1 ? 'phrase' : 'phrases'}`;
    const done = Math.floor(100 * fraction);
    await options.pace(stage ?? { phase: 'Mining', done, total: 100, detail });
  } while (search.advance());
  return search.result();
}
