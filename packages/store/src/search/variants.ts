import type { Database } from '../database.js';
import { formsIn, type Term } from './forms.js';
import type { IndexReader } from './index/reader.js';
import type { Matcher } from './matcher.js';
import { readPieces } from './read-pieces.js';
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
          const [weights, suffices] = [languages.map(() => -1), languages.map(() => false)];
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
  for (const { title, text } of await readPieces(db, [...sample])) {
    const whole = `${title ?? ''}\n${text}`;
    forEachSpan(whole, (start, end) => {
      const { exact } = formsOf(whole, start, end);
      if (exact.startsWith(prefix)) counts.set(exact, (counts.get(exact) ?? 0) + 1);
    });
  }
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  return commonest.slice(0, MOST_COMPLETIONS).map(([word]) => word);
}
