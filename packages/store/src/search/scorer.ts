import { saturate, TITLE_CREDIT } from './bm25.js';
import { IN_TITLE, OUTSIDE_MAIN } from './index/postings.js';
import type { IndexReader, Locator } from './index/reader.js';
import { Strength } from './matcher.js';
import type { Variant } from './variants.js';

/** How a document matches. Any of a higher tier ranks above all of a lower. */
export const Tier = { none: 0, outsideMain: 1, some: 2, all: 3, allInMain: 4 } as const;

/** Ranks what matches only outside the main content, and moves nothing else. */
const TRACE = 1e-6;
/** A word that is a stop word to most documents is read for the others only if it is this cheap. */
const POSTINGS_READ = { always: 200, forEachEntryServed: 5 };

const scorers = new WeakMap<IndexReader, Scorer>();

/** Adds up BM25 a word at a time. Its arrays go by entry and are used again, so never wait midway. */
export class Scorer {
  readonly scores: Float32Array;
  readonly tiers: Uint8Array;
  readonly #matched: Int32Array;
  #count = 0;
  /** The best that each entry has had for the word in hand. */
  readonly #credits: Float32Array;
  readonly #index: IndexReader;

  static emptyFor(index: IndexReader): Scorer {
    const scorer = scorers.get(index) ?? new Scorer(index);
    scorers.set(index, scorer);
    scorer.scores.fill(0);
    scorer.tiers.fill(Tier.none);
    scorer.#count = 0;
    return scorer;
  }

  private constructor(index: IndexReader) {
    this.scores = new Float32Array(index.size);
    this.tiers = new Uint8Array(index.size);
    this.#matched = new Int32Array(index.size);
    this.#credits = new Float32Array(index.size);
    this.#index = index;
  }

  /** The entries that have a tier, in no set order. */
  get matched(): Int32Array {
    return this.#matched.subarray(0, this.#count);
  }

  /** Gives an entry at least this tier. */
  raise(entry: number, tier: number): void {
    const before = this.tiers[entry];
    if (before === Tier.none) this.#matched[this.#count++] = entry;
    if (before < tier) this.tiers[entry] = tier;
  }

  /** Credits each entry for a word's best variant, notes the documents that have it, and gives its rarity. */
  add(variants: readonly Variant[], locate: Locator, presence: Uint8Array | undefined): number {
    const index = this.#index;
    const frequencies = variants.map(({ term }) => index.frequency(locate(term)));
    const commonest = Math.max(0, ...frequencies);
    const strict = Math.max(0, ...frequencies.filter((_, i) => !variants[i].isLoose));
    const isStopWord = variants.some(({ weights }) => weights.includes(0));
    let isFirst = true;
    for (const [i, variant] of variants.entries()) {
      const served = variant.weights.reduce(
        (sum, weight, at) => sum + (weight > 0 ? index.entriesIn[at] : 0),
        0,
      );
      const affordable = POSTINGS_READ.always + POSTINGS_READ.forEachEntryServed * served;
      if (!presence && isStopWord && frequencies[i] > affordable) continue;
      if (isFirst) this.#credits.fill(0);
      isFirst = false;
      const rarity = variant.isLoose
        ? Strength.loose * index.rarity(commonest)
        : index.rarity(strict);
      this.#addVariant(variant, locate, rarity, presence);
    }
    return index.rarity(strict || commonest);
  }

  #addVariant(
    variant: Variant,
    locate: Locator,
    rarity: number,
    presence: Uint8Array | undefined,
  ): void {
    const { scores } = this;
    const credits = this.#credits;
    const { language, length: lengths, document } = this.#index;
    const { entries, values, length } = this.#index.postings(locate(variant.term));
    const { weights, suffices } = variant;
    for (let i = 0; i < length; i++) {
      const entry = entries[i];
      const weight = weights[language[entry]];
      if (weight < 0) continue;
      const value = values[i];
      const tier = value === OUTSIDE_MAIN ? Tier.outsideMain : Tier.some;
      if (suffices[language[entry]]) this.raise(entry, tier);
      if (presence && presence[document[entry]] < tier) presence[document[entry]] = tier;
      const inText = saturate(value >> 1, lengths[entry]) + TRACE;
      const credit = weight * rarity * (inText + (value & IN_TITLE) * TITLE_CREDIT);
      if (credit <= credits[entry]) continue;
      scores[entry] += credit - credits[entry];
      credits[entry] = credit;
    }
  }
}
