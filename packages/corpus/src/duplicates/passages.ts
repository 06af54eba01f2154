import { distinctRepeats, indexDocuments, occurrencesOf } from '@weblode/suffix-array';
import { Lexicon, wordSpans } from '@weblode/text';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { paced, requireMatch } from '../selection.js';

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
  // By the first document of each passage, with the word of it at which the passage starts.
  const quotes = new Map<string, { passage: RepeatedPassage; offset: number }[]>();
  for (const repeat of repeats) {
    const occurrences = occurrencesOf(index, repeat);
    const documents = [...new Set(occurrences.map(({ document }) => ids[document]))];
    const passage = { text: '', words: repeat.length, documents };
    if (!quotes.has(documents[0])) quotes.set(documents[0], []);
    quotes.get(documents[0])?.push({ passage, offset: occurrences[0].offset });
    passages.push(passage);
  }
  // A passage stays empty if its document has been removed or cut short meanwhile.
  const sources = corpus.store.documents.getMany([...quotes.keys()], ['text']);
  const stage = { phase: 'Quoting', total: quotes.size };
  for await (const { id, text } of paced(sources, stage, options)) {
    const spans = wordSpans(text);
    for (const { passage, offset } of quotes.get(id) ?? []) {
      const last = spans.at(offset + passage.words - 1);
      if (last) passage.text = text.slice(spans[offset].start, last.end);
    }
  }
  return passages.filter(({ text }) => text !== '');
}

async function readWordIds(
  corpus: Corpus,
  options: PassageOptions,
): Promise<{ ids: string[]; sequences: Int32Array[] }> {
  const { where, not } = options;
  await requireMatch(corpus, { where, not });
  const total = await corpus.store.documents.count({ where, not });
  const documents = corpus.store.documents.read({ where, not, parts: ['text'] });
  const lexicon = new Lexicon();
  const ids: string[] = [];
  const sequences: Int32Array[] = [];
  let size = 0;
  for await (const { id, text } of paced(documents, { phase: 'Reading', total }, options)) {
    const sequence = new Int32Array(lexicon.read(text).numbers);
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

function assertPositive(name: string, value: number): void {
  if (Number.isInteger(value) && value > 0) return;
  throw new CorpusError('invalid-option', `${name} must be a whole number above 0, not ${value}.`);
}
