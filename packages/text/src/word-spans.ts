import { normalize } from './normalize.js';
import { splitRun, WORD_RUN } from './words.js';

/** A normalised word, and the UTF-16 offsets of what it was read from. */
export interface WordSpan {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

// A character with all that normalising can fuse into it: marks, joiners, half-width voicing
// signs, and the Hangul and Kirat Rai letters that compose without being marks.
export const CLUSTER =
  /[\s\S][\p{M}\xad\p{Join_Control}\u2060\uff9e\uff9f\u1160-\u11ff\u3131-\u318e\uffa0-\uffdc\u{16d67}\u{16d68}]*/gu;

/**
 * The same words as `words`, each with its place in the original text, for highlighting. Words
 * that come from one character, as 1 and 2 do from "½", share its place.
 */
export function wordSpans(text: string): WordSpan[] {
  const normalized = normalize(text);
  const isAligned = normalized.length === text.length && normalized === text.toLowerCase();
  const origins = isAligned ? null : traceOrigins(text);
  const spans: WordSpan[] = [];
  for (const run of normalized.matchAll(WORD_RUN)) {
    let start = run.index;
    for (const word of splitRun(run[0])) {
      const end = start + word.length;
      const [from, to] = origins ? [origins[start].start, origins[end - 1].end] : [start, end];
      spans.push({ word, start: from, end: to });
      start = end;
    }
  }
  return spans;
}

/** For each code unit of the normalised text, the range of the original that it came from. */
function traceOrigins(text: string): { start: number; end: number }[] {
  const origins = [];
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    const origin = { start: index, end: index + cluster.length };
    for (let units = normalize(cluster).length; units > 0; units--) origins.push(origin);
  }
  return origins;
}
