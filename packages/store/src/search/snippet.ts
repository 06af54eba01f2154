import type { Phrase } from './query.js';
import { UNSPACED } from './terms.js';

export interface Snippet {
  /** A passage on one line, with `…` where it was cut. */
  snippet: string;
  /** Where the query matches in `snippet`, as UTF-16 offsets with the end excluded. */
  highlights: { start: number; end: number }[];
}

const LENGTH = 200;
const LEAD_IN = 50;
const MAX_MATCHES_WEIGHED = 300;

const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const WORD = new RegExp(`${WORD_CHARACTER}+`, 'gu');
const SPACED_CHARACTER = `(?:(?!${UNSPACED})${WORD_CHARACTER})`;
const WORD_EDGE = `(?:(?<!${SPACED_CHARACTER})|(?!${SPACED_CHARACTER}))`;

/** Returns a function that cuts from a text the passage with the most different phrases. */
export function snippetMaker(phrases: readonly Phrase[]): (text: string) => Snippet {
  const pattern = new RegExp(phrases.map(patternOf).join('|'), 'giu');
  return (text) => {
    const line = foldWidths(text).replace(/\s+/g, ' ').trim();
    const snippet = cutAround(line, bestStart(line, pattern));
    const highlights = Array.from(snippet.matchAll(pattern), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
    }));
    return { snippet, highlights };
  };
}

/** As the index does, but punctuation is shown as written: a Chinese comma is not a Latin one. */
function foldWidths(text: string): string {
  return text.replace(/[^…！（），：；？]+/g, (run) => run.normalize('NFKC'));
}

function patternOf({ text, prefix }: Phrase): string {
  const words = text.normalize('NFKC').match(WORD) ?? [];
  const ending = prefix ? `${SPACED_CHARACTER}*` : WORD_EDGE;
  return `${WORD_EDGE}${words.join(String.raw`[^\p{L}\p{M}\p{N}_]+`)}${ending}`;
}

function bestStart(line: string, pattern: RegExp): number {
  const matches: { at: number; text: string }[] = [];
  for (const match of line.matchAll(pattern)) {
    matches.push({ at: match.index, text: match[0].toLowerCase() });
    if (matches.length === MAX_MATCHES_WEIGHED) break;
  }
  let best = { at: 0, variety: 0 };
  for (const { at } of matches) {
    const inView = matches.filter((other) => other.at >= at && other.at < at + LENGTH - LEAD_IN);
    const variety = new Set(inView.map(({ text }) => text)).size;
    if (variety > best.variety) best = { at, variety };
  }
  return best.at;
}

function cutAround(line: string, at: number): string {
  const start = at <= LEAD_IN ? 0 : breakNear(line, at - LEAD_IN);
  const end = start + LENGTH >= line.length ? line.length : breakNear(line, start + LENGTH);
  return `${start > 0 ? '…' : ''}${line.slice(start, end).trim()}${end < line.length ? '…' : ''}`;
}

/** The space just before `at` if there is one, and never the middle of a surrogate pair. */
function breakNear(line: string, at: number): number {
  const space = line.lastIndexOf(' ', at);
  if (space > Math.max(0, at - 20)) return space;
  return /[\udc00-\udfff]/.test(line[at]) ? at - 1 : at;
}
