import { isAscii, normalize } from './normalize.js';

const ASCII_RUN = /[a-z0-9_]+/g;
export const WORD_RUN = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;

/**
 * The normalised words of a text: runs of letters, marks, digits and `_`. Chinese, Japanese, Thai,
 * Lao, Khmer and Burmese are cut further by the runtime's dictionary. Nothing is stemmed.
 * Takes linear time.
 */
export function words(text: string): string[] {
  if (isAscii(text)) return text.toLowerCase().match(ASCII_RUN) ?? [];
  const normalized = normalize(text);
  const runs = normalized.match(WORD_RUN) ?? [];
  return hasUnspacedScript(normalized) ? runs.flatMap(splitRun) : runs;
}

export function splitRun(run: string): string[] {
  return hasUnspacedScript(run) ? segmentRun(run) : [run];
}

const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** `Intl.Segmenter` takes quadratic time, so it is never given more code units than this. */
const WINDOW = 256;
/** Words this near the end of a window may be cut short; the next window reads them again. */
const MARGIN = 32;

let segmenter: Intl.Segmenter | undefined;

/** Whether the text has a character of a script that puts no spaces between words. */
export function hasUnspacedScript(text: string): boolean {
  return UNSPACED_SCRIPT.test(text);
}

/** Cuts a run of word characters into dictionary words, which together spell the run. */
function segmentRun(run: string): string[] {
  // A fixed locale, so that words do not depend on the machine's settings.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const pieces: string[] = [];
  for (let start = 0; start < run.length; ) {
    const isLast = start + WINDOW >= run.length;
    for (const { segment, index } of segmenter.segment(run.slice(start, start + WINDOW))) {
      if (!isLast && index > 0 && index + segment.length > WINDOW - MARGIN) break;
      pieces.push(segment);
      start += segment.length;
    }
  }
  return pieces;
}
