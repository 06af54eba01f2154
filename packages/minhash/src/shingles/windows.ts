import { MinHashError } from '../errors.js';

/** Runs of so many words, or of so many characters (code points): `words:3`, `chars:5`. */
export type Shingling = `words:${number}` | `chars:${number}`;

/** Shingle i is `text.slice(starts[i], starts[i + width] - gap)`. */
export interface Windows {
  readonly text: string;
  readonly count: number;
  readonly width: number;
  /** The length of what parts two units: 1 for words, and 0 for characters. */
  readonly gap: number;
  /** Where each word or character starts, and last where one more would. */
  readonly starts: Int32Array;
}

const SHINGLING = /^(words|chars):([1-9]\d{0,2})$/;

export function isShingling(text: string): text is Shingling {
  return SHINGLING.test(text);
}

export function windowsOf(words: readonly string[], shingling: Shingling): Windows {
  const [, unit, size] = SHINGLING.exec(shingling) ?? [];
  if (!unit) {
    const message = `A shingling is words:N or chars:N, with N from 1 to 999, not ${shingling}.`;
    throw new MinHashError('invalid-option', message);
  }
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string')) {
    throw new MinHashError('invalid-member', 'Expected an array of words. Split the text first.');
  }
  const text = words.join(' ');
  const starts = unit === 'words' ? wordStarts(words) : characterStarts(text);
  const units = starts.length - 1;
  const width = Math.min(Number(size), units);
  const count = units === 0 ? 0 : units - width + 1;
  return { text, count, width, gap: unit === 'words' ? 1 : 0, starts };
}

function wordStarts(words: readonly string[]): Int32Array {
  const starts = new Int32Array(words.length + 1);
  for (let i = 0; i < words.length; i++) starts[i + 1] = starts[i] + words[i].length + 1;
  return starts;
}

function characterStarts(text: string): Int32Array {
  const starts = new Int32Array(text.length + 1);
  let count = 0;
  for (let at = 0; at < text.length; ) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    starts[++count] = at;
  }
  return starts.subarray(0, count + 1);
}
