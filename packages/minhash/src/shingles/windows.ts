import { MinHashError } from '../errors.js';

/** Runs of so many words, or of so many characters (code points): `words:3`, `chars:5`. */
export type Shingling = `words:${number}` | `chars:${number}`;

/** Shingle i is `text.slice(starts[i], ends[i])`. */
export interface Windows {
  readonly text: string;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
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
  if (!Array.isArray(words)) {
    throw new MinHashError('invalid-member', 'Expected an array of words. Split the text first.');
  }
  const text = words.join(' ');
  const { starts, ends } = unit === 'words' ? wordWindows(text, words) : characterWindows(text);
  const width = Math.min(Number(size), starts.length);
  return { text, starts: starts.slice(0, starts.length - width + 1), ends: ends.slice(width - 1) };
}

function wordWindows(text: string, words: readonly string[]): Windows {
  const starts: number[] = [];
  const ends: number[] = [];
  let at = 0;
  for (const word of words) {
    starts.push(at);
    ends.push(at + word.length);
    at += word.length + 1;
  }
  return { text, starts, ends };
}

function characterWindows(text: string): Windows {
  const starts: number[] = [];
  const ends: number[] = [];
  for (let at = 0; at < text.length; ) {
    starts.push(at);
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    ends.push(at);
  }
  return { text, starts, ends };
}
