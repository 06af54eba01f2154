import { LATIN, type Script } from './scripts.js';

export interface Prose {
  /** In lower case. */
  readonly words: readonly string[];
  /** False for code, an index, a table or a form. */
  readonly isSentences: boolean;
}

const WINDOWS = 4;
const WINDOW_LENGTH = 300;

/** Letters with the punctuation of prose around them, so no address, number or piece of code. */
const PROSE_WORD = /^\p{P}{0,3}([\p{L}\p{M}]+(?:['’·\p{Join_Control}-][\p{L}\p{M}]+)*)\p{P}{0,4}$/u;
/** The commonest kind, and far quicker to match. */
const BARE_WORD = /^[a-z]+$/;
const ADDRESS = /(?:https?:\/\/|www\.)[!-~]+/g;

/** A line or cell is a sentence if it ends as one, or is mostly words: this many, unless alone. */
const FEWEST_IN_SENTENCE = 5;
const SENTENCE_END = /\p{Sentence_Terminal}\p{P}? ?$/u;
const CODE = /[{}]|\w_\w|\w\(\)|[=!<>]=|\);/;

/** Stretches from all over a text, since its start is often a menu or a title page. */
export function sampleOf(text: string): string {
  if (text.length <= WINDOWS * WINDOW_LENGTH) return text.replace(ADDRESS, ' ');
  const windows = Array.from({ length: WINDOWS }, (_: unknown, index: number): string => {
    const start = Math.floor(((index + 0.5) * text.length) / WINDOWS - WINDOW_LENGTH / 2);
    return text.slice(start, start + WINDOW_LENGTH);
  });
  return windows.join('\n').replace(ADDRESS, ' ');
}

/** The words of a sample in a script with spaces. */
export function proseOf(sample: string, script: Script): Prose {
  const words: string[] = [];
  let inSentences = 0;
  const lines = sample
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .split(/[\n\t]/);
  for (const line of lines) {
    const tokens = line.match(/\S+/g) ?? [];
    const before = words.length;
    for (const token of tokens) {
      const word = BARE_WORD.test(token) ? token : PROSE_WORD.exec(token)?.[1];
      if (word === undefined) continue;
      if (word.charCodeAt(0) < 128 ? script === LATIN : word.search(script.runs) === 0)
        words.push(word);
    }
    const found = words.length - before;
    const isWordy =
      (found >= FEWEST_IN_SENTENCE || lines.length === 1) && 2 * found > tokens.length;
    if ((isWordy || SENTENCE_END.test(line)) && !CODE.test(line)) inSentences += found;
  }
  return { words, isSentences: 2 * inSentences > words.length };
}
