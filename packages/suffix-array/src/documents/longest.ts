import { assertCount, refuseSequence } from '../errors.js';
import { type Sequence, type Slice, sliceOf, splitsCharacter } from '../sequence.js';
import {
  type DocumentIndex,
  indexDocuments,
  type Occurrence,
  occurrenceAt,
  occurrencesOf,
} from './document-index.js';
import { maximalRepeats, type Repeat, type RepeatOptions } from './repeats.js';

export interface LongestRepeatOptions extends RepeatOptions {
  /** How many to give. Default 10. */
  readonly limit?: number;
}

export interface RepeatedSequence<S extends Sequence = Sequence> {
  readonly sequence: Slice<S>;
  /** By document and then by offset. They may overlap. */
  readonly occurrences: Occurrence[];
}

/** A repeat without the half of a surrogate pair that it may have at either end. */
interface Trimmed extends Repeat {
  readonly skipped: number;
}

/**
 * The longest maximal repeats, longest first, and in the order of their symbols among equals.
 * In strings, half of a surrogate pair is never counted as shared.
 *
 * @throws {SuffixArrayError} `invalid-option`
 */
export function longestRepeats<S extends Sequence>(
  index: DocumentIndex<S>,
  { limit = 10, ...options }: LongestRepeatOptions = {},
): RepeatedSequence<S>[] {
  assertCount('limit', limit, 1);
  const best: Trimmed[] = [];
  let leastLength = options.minLength ?? 1;
  for (const repeat of maximalRepeats(index, options)) {
    if (repeat.length < leastLength) continue;
    const trimmed = trim(index, repeat);
    if (trimmed.length < leastLength || best.push(trimmed) < 2 * limit) continue;
    best.sort(longestFirst).length = limit;
    leastLength = best[limit - 1].length;
  }
  return best
    .sort(longestFirst)
    .slice(0, limit)
    .map(({ skipped, ...repeat }) => {
      const occurrences = occurrencesOf(index, repeat).map((at) => ({
        ...at,
        offset: at.offset + skipped,
      }));
      const [{ document, offset }] = occurrences;
      return {
        sequence: sliceOf(index.documents[document], offset, offset + repeat.length),
        occurrences,
      };
    });
}

/**
 * The longest substring that all of two or more sequences have, or null if they share no symbol.
 *
 * @throws {SuffixArrayError} `invalid-sequence` for fewer than two, or for mixed kinds.
 */
export function longestCommonSubstring<S extends Sequence>(
  sequences: readonly S[],
): RepeatedSequence<S> | null {
  const index = indexDocuments(sequences);
  if (sequences.length < 2) refuseSequence('Give at least two sequences to compare.');
  return longestRepeats(index, { limit: 1, minDocuments: sequences.length })[0] ?? null;
}

function trim(index: DocumentIndex, repeat: Repeat): Trimmed {
  const { document, offset } = occurrenceAt(index, index.starts[repeat.from]);
  const sequence = index.documents[document];
  const skipped = Number(splitsCharacter(sequence, offset));
  const dropped = Number(splitsCharacter(sequence, offset + repeat.length));
  return { ...repeat, length: repeat.length - skipped - dropped, skipped };
}

function longestFirst(a: Repeat, b: Repeat): number {
  return b.length - a.length || a.from - b.from;
}
