import type { Database } from '../database.js';
import { type Impacts, TRACE } from './bm25.js';
import { formsIn, type Term } from './forms.js';
import type { IndexReader, Locator } from './index/reader.js';
import { type Matcher, Strength } from './matcher.js';
import { readPiecesById } from './read-pieces.js';
import { forEachSpan } from './tokens.js';

/** One term that a word of a query may be indexed as. Its arrays go by the index's languages. */
export interface Variant {
  readonly term: Term;
  readonly isLoose: boolean;
  /** Negative where the word does not have this term. */
  readonly weights: number[];
  readonly suffices: boolean[];
}

const PIECES_SAMPLED = 30;
const MOST_COMPLETIONS = 20;

/** Of the word at this place in the query, or of the `spellings` that stand for it. */
export function variantsOf(
  { languages }: IndexReader,
  matcher: Matcher,
  word: number,
  spellings?: readonly string[],
): Variant[] {
  const variants: Variant[] = [];
  for (const [place, language] of languages.entries()) {
    const { forms, weight, suffices } = matcher.sensesIn(language)[word];
    for (const { stem, loose } of spellings?.map((one) => formsIn(language)(one)) ?? [forms]) {
      for (const term of [stem, loose]) {
        const isLoose = term !== stem;
        let variant = variants.find((other) => other.term === term && other.isLoose === isLoose);
        if (!variant) {
          const weights = languages.map(() => -1);
          const suffices = languages.map(() => false);
          variant = { term, isLoose, weights, suffices };
          variants.push(variant);
        }
        variant.weights[place] = weight;
        variant.suffices[place] = suffices;
      }
    }
  }
  return variants;
}

/** The ranking index cannot list words, so a prefix is scored as those that a sample completes it to. */
export async function completions(
  db: Database,
  token: string,
  pieces: readonly number[],
): Promise<string[]> {
  const step = Math.ceil(pieces.length / PIECES_SAMPLED);
  const sample = Float64Array.from(pieces)
    .sort()
    .filter((_, i) => i % step === 0);
  const formsOf = formsIn(null);
  const prefix = formsOf(token).exact;
  const counts = new Map<string, number>();
  for (const { title, text } of await readPiecesById(db, [...sample])) {
    const whole = `${title ?? ''}\n${text}`;
    forEachSpan(whole, (start, end) => {
      const { exact } = formsOf(whole, start, end);
      if (exact.startsWith(prefix)) counts.set(exact, (counts.get(exact) ?? 0) + 1);
    });
  }
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  return commonest.slice(0, MOST_COMPLETIONS).map(([word]) => word);
}

/** How a document matches. Any of a higher tier ranks above all of a lower. */
export const Tier = { none: 0, outsideMain: 1, some: 2, all: 3, allInMain: 4 } as const;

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
    const frequencies = variants.map(({ term }) => locate(term).frequency);
    const commonest = Math.max(0, ...frequencies);
    const strict = Math.max(0, ...frequencies.filter((_, i) => !variants[i].isLoose));
    const isStopWord = variants.some(({ weights }) => weights.includes(0));
    const read = variants.filter(({ weights }, i) => {
      if (presence || !isStopWord) return true;
      const served = index.entriesIn.reduce(
        (sum, size, at) => sum + (weights[at] > 0 ? size : 0),
        0,
      );
      return frequencies[i] <= POSTINGS_READ.always + POSTINGS_READ.forEachEntryServed * served;
    });
    const contested: Impacts[] = [];
    for (const { term, isLoose, weights, suffices } of read) {
      const rarity = isLoose ? Strength.loose * index.rarity(commonest) : index.rarity(strict);
      for (const list of index.impacts(locate(term))) {
        const { language } = list;
        if (weights[language] < 0) continue;
        if (suffices[language]) this.#raiseAll(list);
        if (presence) this.#notePresence(list, presence);
        const hasRivals = read.some(
          (other) => other.weights !== weights && other.weights[language] >= 0,
        );
        if (hasRivals) {
          this.#creditBest(list, weights[language] * rarity);
          contested.push(list);
        } else this.#credit(list, weights[language] * rarity);
      }
    }
    for (const { entries } of contested) for (const entry of entries) this.#credits[entry] = 0;
    return index.rarity(strict || commonest);
  }

  #raiseAll({ entries, impacts }: Impacts): void {
    for (let i = 0; i < entries.length; i++) this.raise(entries[i], tierOf(impacts[i]));
  }

  #notePresence({ entries, impacts }: Impacts, presence: Uint8Array): void {
    const { document } = this.#index;
    for (let i = 0; i < entries.length; i++) {
      const at = document[entries[i]];
      presence[at] = Math.max(presence[at], tierOf(impacts[i]));
    }
  }

  #credit({ entries, impacts }: Impacts, weight: number): void {
    const { scores } = this;
    for (let i = 0; i < entries.length; i++) scores[entries[i]] += weight * impacts[i];
  }

  /** Adds only what exceeds the credit for the word's other variants. */
  #creditBest({ entries, impacts }: Impacts, weight: number): void {
    const { scores } = this;
    const credits = this.#credits;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      const credit = weight * impacts[i];
      if (credit <= credits[entry]) continue;
      scores[entry] += credit - credits[entry];
      credits[entry] = credit;
    }
  }
}

function tierOf(impact: number): number {
  return impact === TRACE ? Tier.outsideMain : Tier.some;
}
