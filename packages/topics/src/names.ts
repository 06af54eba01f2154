import { wordSpans } from '@weblode/text';
import { IndexBuilder, PatternSearch, type Segment } from '@weblode/word-patterns';
import { isEmptyWord } from './vectors.js';

/** The start of a text, in which names are looked for. */
export interface Opening {
  readonly text: string;
  readonly stops: ReadonlySet<string>;
}

const TEXTS_PER_TOPIC = 80;
const WORDS_IN_ALL = 150_000;
const CANDIDATES = 60;
const PHRASES = 10;
/** A longer phrase stands for a word if it is in this share of the texts that have the word. */
const MOSTLY = 0.7;
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** For each topic, the phrases that best tell its texts from the others', best first. */
export function* findPhrases(topics: readonly (readonly Opening[])[]): Generator<void, string[][]> {
  const samples = topics.map((texts) => spread(texts, TEXTS_PER_TOPIC));
  const topicOf = samples.flatMap((texts, topic) => texts.map(() => topic));
  const builder = new IndexBuilder();
  // With one topic there is nothing to tell it from, but empty texts: its commonest phrases win.
  if (topics.length === 1) topicOf.push(...topicOf.map(() => -1));
  const openings = samples.flat();
  for (const place of topicOf.keys()) {
    builder.add(segmentsOf(openings[place]?.text ?? '', WORDS_IN_ALL / topicOf.length));
    if (place % 100 === 0) yield;
  }
  const index = builder.finish();
  const phrases: string[][] = [];
  for (const [topic, texts] of samples.entries()) {
    const lists = [...new Set(texts.map(({ stops }) => stops))];
    const search = new PatternSearch(
      index,
      { positive: topicOf.map((other) => other === topic) },
      {
        top: CANDIDATES,
        phrases: 1,
        words: 3,
        productive: false,
        isStopWord: (word) => isEmptyWord(word) || lists.some((stops) => stops.has(word)),
      },
    );
    while (search.advance()) yield;
    // What one text alone says does not name a topic of several.
    const least = Math.min(2, texts.length);
    const found = search.result().patterns.filter(({ positives }) => positives >= least);
    phrases.push(distinct(found.map(({ phrases: [words], positives }) => ({ words, positives }))));
  }
  return phrases;
}

function spread<Item>(items: readonly Item[], most: number): Item[] {
  const length = Math.min(items.length, most);
  return Array.from({ length }, (_, i) => items[Math.floor((i * items.length) / length)]);
}

/** No phrase runs over punctuation or the end of a line. Mail and web addresses name nothing. */
function segmentsOf(opening: string, mostWords: number): Segment[] {
  const text = opening.replace(/[!-~]{6,}/g, (run) => (/.@.|:\/\//.test(run) ? '.' : run));
  const segments: { words: string[] }[] = [];
  let last = 0;
  for (const { word, start, end } of wordSpans(text).slice(0, mostWords)) {
    const isJoined = start === last || (start === last + 1 && /[ -]/.test(text[last]));
    if (segments.length === 0 || !isJoined) segments.push({ words: [] });
    segments[segments.length - 1].words.push(word);
    last = end;
  }
  return segments;
}

interface Candidate {
  readonly words: readonly string[];
  readonly positives: number;
}

/** Prefers `hard disk` to `hard`, and drops what repeats a word above it, as `disks` would. */
function distinct(candidates: readonly Candidate[]): string[] {
  const chosen: (readonly string[])[] = [];
  for (const candidate of candidates) {
    const [{ words }] = candidates
      .filter((other) => other.positives >= MOSTLY * candidate.positives)
      .filter((other) => candidate.words.every((word) => other.words.includes(word)))
      .sort((a, b) => b.words.length - a.words.length);
    const said = chosen.flat().filter((word) => !isEmptyWord(word));
    if (!words.some((word) => said.some((other) => areAlike(word, other)))) chosen.push(words);
    if (chosen.length === PHRASES) break;
  }
  return chosen.map((words) =>
    words.reduce((phrase, word) => {
      const gap = UNSPACED.test(phrase.slice(-1)) && UNSPACED.test(word[0]) ? '' : ' ';
      return phrase + gap + word;
    }),
  );
}

function areAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return long.startsWith(short) && long.length - short.length <= short.length / 3;
}
