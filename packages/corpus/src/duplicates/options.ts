import { isShingling, type LshOptions, leastHashesFor, type Shingling } from '@weblode/minhash';
import { CorpusError } from '../errors.js';
import type { Where } from '../selection.js';
import type { TaskOptions } from '../task.js';

/** Below this, sketches grow by thousands of hashes and nearly every pair is a candidate. */
const LEAST_THRESHOLD = 0.01;
const HASHES = 128;
/** The chance of finding a pair right at the threshold. It rises steeply above it. */
const RECALL = 0.995;

export interface DuplicateOptions extends Where, TaskOptions {
  /** The lowest Jaccard similarity of shingles that makes a duplicate: 0.01 to 1. Default 0.8. */
  threshold?: number;
  /** `words:N` or `chars:N`. Default `words:3`; `chars:5` suits short records with misspellings. */
  shingle?: string;
  /** Compare menus and footers too, and not only a web page's title and main content. */
  wholePage?: boolean;
}

export interface Settings extends Required<LshOptions> {
  readonly shingling: Shingling;
  readonly hashes: number;
  readonly wholePage: boolean;
}

export function resolveSettings({
  threshold = 0.8,
  shingle = 'words:3',
  wholePage = false,
}: DuplicateOptions): Settings {
  if (!(typeof threshold === 'number' && threshold >= LEAST_THRESHOLD && threshold <= 1)) {
    const message = `The threshold must be from ${LEAST_THRESHOLD} to 1, not ${threshold}.`;
    throw new CorpusError('invalid-option', message);
  }
  if (!isShingling(shingle)) {
    const message = `A shingle is words:N or chars:N, with N from 1 to 999, not "${shingle}".`;
    throw new CorpusError('invalid-option', message);
  }
  const hashes = Math.max(HASHES, leastHashesFor({ threshold, recall: RECALL }));
  return { threshold, recall: RECALL, shingling: shingle, hashes, wholePage };
}
