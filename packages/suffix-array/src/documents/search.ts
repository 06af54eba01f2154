import { assertCount } from '../errors.js';
import { assertSameKind, compareToPattern, firstRank, type Interval } from '../intervals.js';
import { type Pattern, type Sequence, type Slice, sliceOf, splitsCharacter } from '../sequence.js';
import {
  type DocumentIndex,
  type Occurrence,
  occurrenceAt,
  occurrencesOf,
} from './document-index.js';

export interface ConcordanceOptions {
  /** The most symbols of context on each side. Default 30. */
  readonly width?: number;
  /** The most lines. Default: all. */
  readonly limit?: number;
}

export interface ConcordanceLine<S extends Sequence = Sequence> extends Occurrence {
  readonly before: Slice<S>;
  readonly match: Slice<S>;
  readonly after: Slice<S>;
}

/** Counts a pattern's occurrences in d documents, in O((m + log d) log n) however many there are. */
export function countInDocuments<S extends Sequence>(
  index: DocumentIndex<S>,
  pattern: Pattern<S>,
): number {
  const { from, to } = intervalOf(index, pattern);
  return to - from;
}

/** Every occurrence of a pattern, by document and then by offset. */
export function locateInDocuments<S extends Sequence>(
  index: DocumentIndex<S>,
  pattern: Pattern<S>,
): Occurrence[] {
  return occurrencesOf(index, intervalOf(index, pattern));
}

/**
 * Each occurrence of a pattern in its context (keyword in context), sorted by what follows it, so
 * that like uses stand together. Context never ends in half of a surrogate pair.
 *
 * @throws {SuffixArrayError} `invalid-option`, or `invalid-sequence` for a pattern of another kind.
 */
export function concordance<S extends Sequence>(
  index: DocumentIndex<S>,
  pattern: Pattern<S>,
  { width = 30, limit = Infinity }: ConcordanceOptions = {},
): ConcordanceLine<S>[] {
  assertCount('width', width, 0);
  assertCount('limit', limit, 0);
  const { from, to } = intervalOf(index, pattern);
  return Array.from(index.starts.subarray(from, Math.min(to, from + limit)), (position) => {
    const { document, offset } = occurrenceAt(index, position);
    const sequence = index.documents[document];
    const end = offset + pattern.length;
    const left = Math.max(0, offset - width);
    const right = Math.min(sequence.length, end + width);
    return {
      document,
      offset,
      before: sliceOf(sequence, splitsCharacter(sequence, left) ? left + 1 : left, offset),
      match: sliceOf(sequence, offset, end),
      after: sliceOf(sequence, end, splitsCharacter(sequence, right) ? right - 1 : right),
    };
  });
}

function intervalOf(index: DocumentIndex, pattern: Pattern): Interval {
  const { documents, starts } = index;
  if (documents.length > 0) assertSameKind(documents[0], pattern);
  const orderAt = (rank: number): number => {
    const { document, offset } = occurrenceAt(index, starts[rank]);
    return compareToPattern(documents[document], offset, pattern);
  };
  const from = firstRank(0, starts.length, (rank) => orderAt(rank) >= 0);
  const to = firstRank(from, starts.length, (rank) => orderAt(rank) > 0);
  return { from, to, length: pattern.length };
}
