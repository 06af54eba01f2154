import { assertCount } from '../errors.js';
import { firstRank, type Interval } from '../intervals.js';
import { symbolAt } from '../sequence.js';
import { type DocumentIndex, occurrenceAt } from './document-index.js';

export interface RepeatOptions {
  /** Default 1. */
  readonly minLength?: number;
  /** The fewest different documents that a repeat must be in. Default 1. */
  readonly minDocuments?: number;
}

/** The ranks of a repeat's occurrences, and how many different documents they are in. */
export interface Repeat extends Interval {
  readonly documents: number;
}

/** An interval whose last rank has not been reached. */
interface Open {
  readonly from: number;
  readonly length: number;
  /** How many of its suffixes are not the first of their document in it. */
  revisits: number;
}

/**
 * Visits each substring that occurs twice or more and that would lose an occurrence if it grew at
 * either end. There are fewer than n, and the walk takes O(n log n) at worst. Documents are counted
 * as in Hui, "Color Set Size Problem with Applications to String Matching" (1992).
 *
 * @throws {SuffixArrayError} `invalid-option`
 */
export function* maximalRepeats(
  index: DocumentIndex,
  { minLength = 1, minDocuments = 1 }: RepeatOptions = {},
): Generator<Repeat> {
  assertCount('minLength', minLength, 1);
  assertCount('minDocuments', minDocuments, 1);
  const { lcp } = index;
  const walk = new Walk(index);
  for (let rank = 0; rank < lcp.length; rank++) {
    const sharedWithNext = rank + 1 < lcp.length && lcp[rank + 1] >= minLength ? lcp[rank + 1] : 0;
    if (lcp[rank] < minLength && sharedWithNext === 0) continue;
    walk.visit(rank);
    for (const repeat of walk.close(rank + 1, sharedWithNext)) {
      if (repeat.documents >= minDocuments) yield repeat;
    }
  }
}

class Walk {
  readonly #index: DocumentIndex;
  /** Nested, outermost first. */
  readonly #open: Open[] = [{ from: 0, length: 0, revisits: 0 }];
  readonly #lastRankByDocument: Int32Array;
  #symbolBefore = Number.NaN;
  /** The latest rank whose suffix follows another symbol than the previous rank's does. */
  #lastChange = 0;

  constructor(index: DocumentIndex) {
    this.#index = index;
    this.#lastRankByDocument = new Int32Array(index.documents.length);
  }

  visit(rank: number): void {
    const { documents, starts } = this.#index;
    const { document, offset } = occurrenceAt(this.#index, starts[rank]);
    // NaN equals nothing, as the start of a document must not.
    const symbolBefore = offset === 0 ? Number.NaN : symbolAt(documents[document], offset - 1);
    if (symbolBefore !== this.#symbolBefore) this.#lastChange = rank;
    this.#symbolBefore = symbolBefore;

    // Ranks are kept plus 1, so that 0 means none and is charged to the root, which nobody reads.
    const previous = this.#lastRankByDocument[document] - 1;
    this.#lastRankByDocument[document] = rank + 1;
    const open = this.#open;
    const innermostWithBoth = firstRank(1, open.length, (depth) => open[depth].from > previous) - 1;
    open[innermostWithBoth].revisits++;
  }

  /** Ends the intervals longer than what the ranks on either side of `to` share. */
  close(to: number, shared: number): Repeat[] {
    const open = this.#open;
    const repeats: Repeat[] = [];
    let inner = { from: to - 1, revisits: 0 };
    while (open[open.length - 1].length > shared) {
      const { from, length, revisits } = open.pop() as Open;
      inner = { from, revisits: revisits + inner.revisits };
      const documents = to - from - inner.revisits;
      if (this.#lastChange > from) repeats.push({ from, to, length, documents });
    }
    const outer = open[open.length - 1];
    if (outer.length === shared) outer.revisits += inner.revisits;
    else open.push({ from: inner.from, length: shared, revisits: inner.revisits });
    return repeats;
  }
}
