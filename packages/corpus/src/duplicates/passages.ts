import {
  type DocumentIndex,
  distinctRepeats,
  indexDocuments,
  occurrencesOf,
  type Repeat,
} from '@weblode/suffix-array';
import { wordSpans, words } from '@weblode/text';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { requireMatch, type Where } from '../selection.js';
import type { TaskOptions } from '../task.js';
import { paced } from './pace.js';

/** Indexing needs about 30 bytes a word at its peak. */
const MAX_WORDS = 100_000_000;

export interface PassageOptions extends Where, TaskOptions {
  /** The shortest passage to report. Default 20. */
  minWords?: number;
  /** The most passages to report. Default: all. */
  limit?: number;
}

export interface RepeatedPassage {
  /** As the first of `documents` has it. The others may differ in case, spacing and punctuation. */
  text: string;
  words: number;
  /** The ids of all the selected documents that hold it, in the order of storing. */
  documents: string[];
}

/**
 * Passages that two or more documents share word for word, those that account for the most repeated
 * words first. One that only adds a few words to a passage already reported is left out.
 *
 * @throws {CorpusError} `invalid-option`, `nothing-selected`, or `limit-exceeded` past 100 million words.
 */
export async function findRepeatedPassages(
  corpus: Corpus,
  options: PassageOptions = {},
): Promise<RepeatedPassage[]> {
  const { minWords = 20, limit = Number.MAX_SAFE_INTEGER } = options;
  assertPositive('minWords', minWords);
  assertPositive('limit', limit);
  const { ids, sequences } = await readWordIds(corpus, options);
  const index = indexDocuments(sequences);
  const repeats = distinctRepeats(index, { minLength: minWords, limit });
  const passages: RepeatedPassage[] = [];
  const quotes = new Map<string, Quote[]>();
  for (const repeat of repeats) {
    const { documents, offset } = placesOf(index, repeat);
    const passage = { text: '', words: repeat.length, documents: documents.map((at) => ids[at]) };
    const [source] = passage.documents;
    if (!quotes.has(source)) quotes.set(source, []);
    quotes.get(source)?.push({ passage, offset });
    passages.push(passage);
  }
  await fillInTexts(corpus, quotes, options);
  return passages.filter(({ text }) => text !== '');
}

/** A passage, and the word of its first document at which it starts. */
interface Quote {
  readonly passage: RepeatedPassage;
  readonly offset: number;
}

async function readWordIds(
  corpus: Corpus,
  options: PassageOptions,
): Promise<{ ids: string[]; sequences: Int32Array[] }> {
  const { where, not } = options;
  await requireMatch(corpus, { where, not });
  const total = await corpus.store.documents.count({ where, not });
  const documents = corpus.store.documents.read({ where, not, parts: ['text'] });
  const vocabulary = new Map<string, number>();
  const ids: string[] = [];
  const sequences: Int32Array[] = [];
  let size = 0;
  for await (const { id, text } of paced(documents, { phase: 'Reading', total }, options)) {
    const sequence = numberWords(words(text), vocabulary);
    size += sequence.length;
    if (size > MAX_WORDS) {
      const message = `Passages can be sought in ${MAX_WORDS.toLocaleString('en')} words at most. Select fewer documents.`;
      throw new CorpusError('limit-exceeded', message);
    }
    ids.push(id);
    sequences.push(sequence);
  }
  return { ids, sequences };
}

function numberWords(tokens: readonly string[], vocabulary: Map<string, number>): Int32Array {
  const numbers = new Int32Array(tokens.length);
  for (let i = 0; i < tokens.length; i++) {
    const known = vocabulary.get(tokens[i]);
    numbers[i] = known ?? vocabulary.size;
    if (known === undefined) vocabulary.set(tokens[i], numbers[i]);
  }
  return numbers;
}

function placesOf(index: DocumentIndex, repeat: Repeat): { documents: number[]; offset: number } {
  const occurrences = occurrencesOf(index, repeat);
  const documents = [...new Set(occurrences.map(({ document }) => document))];
  return { documents, offset: occurrences[0].offset };
}

/** A passage stays empty if its document has been removed or cut short meanwhile. */
async function fillInTexts(
  corpus: Corpus,
  quotes: Map<string, Quote[]>,
  options: TaskOptions,
): Promise<void> {
  const sources = corpus.store.documents.getMany([...quotes.keys()], ['text']);
  for await (const { id, text } of paced(
    sources,
    { phase: 'Quoting', total: quotes.size },
    options,
  )) {
    const spans = wordSpans(text);
    for (const { passage, offset } of quotes.get(id) ?? []) {
      const last = spans.at(offset + passage.words - 1);
      if (last) passage.text = text.slice(spans[offset].start, last.end);
    }
  }
}

function assertPositive(name: string, value: number): void {
  if (Number.isInteger(value) && value > 0) return;
  throw new CorpusError('invalid-option', `${name} must be a whole number above 0, not ${value}.`);
}
