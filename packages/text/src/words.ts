import { isAscii, normalize } from './normalize.js';
import { hasUnspacedScript, segmentRun } from './unspaced.js';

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
