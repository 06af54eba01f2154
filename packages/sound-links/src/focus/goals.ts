import { SoundLinksError } from '../errors.js';
import { looksLikeSound } from '../links/find.js';
import type { Visit } from './crawl-shapes.js';
import { type Prior, soundPrior, topicPrior } from './priors.js';
import { remember } from './recent.js';
import { termsOf } from './terms.js';

const SOUNDS_REMEMBERED = 20_000;
/** A player in a site's footer puts the same sound on every page, and should teach little. */
const YIELD_OF_KNOWN_SOUND = 0.3;
/** A topic's word counts half when it occurs once, and once more for each so many words of text. */
const WORDS_A_MENTION = 500;

/** What a crawl is looking for. */
export interface Goal {
  readonly name: string;
  readonly prior: Prior;
  /** The prior log-odds that a feed or a playlist adds. */
  readonly listingPrior: number;
  /** How much of it a page held, from 0 to 1. What it holds is added to `found`. */
  yieldOf(visit: Visit, found: Map<string, true>): number;
}

/** @throws {SoundLinksError} `invalid-option` */
export function goalOf(focus: string): Goal {
  if (focus.trim().toLowerCase() === 'sound') {
    return { name: 'sound', prior: soundPrior(), listingPrior: 8, yieldOf: soundYield };
  }
  const terms = [...new Set(termsOf(focus))].sort();
  if (terms.length === 0) {
    throw new SoundLinksError(
      'invalid-option',
      `The focus "${focus}" has no word to look for. Give "sound", or the words of a topic.`,
    );
  }
  return {
    name: `topic ${terms.join(' ')}`,
    prior: topicPrior(terms),
    listingPrior: 0,
    yieldOf: ({ content }) => relevance(content?.text ?? '', terms),
  };
}

function soundYield({ reason, links }: Visit, found: Map<string, true>): number {
  if (reason === 'sound') return 1;
  let best = 0;
  for (const link of links) {
    if (link.element !== 'audio' && !looksLikeSound(link)) continue;
    best = Math.max(best, found.has(link.url) ? YIELD_OF_KNOWN_SOUND : 1);
    remember(found, link.url, true, SOUNDS_REMEMBERED);
  }
  return best;
}

/** Each term's count saturates, as in BM25, so that a page must hold them all to score high. */
function relevance(text: string, terms: readonly string[]): number {
  const all = termsOf(text);
  const counts = new Map(terms.map((term) => [term, 0]));
  for (const word of all) {
    const count = counts.get(word);
    if (count !== undefined) counts.set(word, count + 1);
  }
  const half = 1 + all.length / WORDS_A_MENTION;
  return (
    [...counts.values()].reduce((sum, count) => sum + count / (count + half), 0) / terms.length
  );
}
