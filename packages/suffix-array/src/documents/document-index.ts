import { assertCount, refuseSequence } from '../errors.js';
import { assertSameKind, compareToPattern, firstRank, type Interval } from '../intervals.js';
import {
  assertFits,
  kindOf,
  type Pattern,
  type Sequence,
  type Slice,
  sliceOf,
  splitsCharacter,
  symbolsOf,
} from '../sequence.js';
import { toDenseAlphabet } from '../sorting/alphabet.js';
import { buildLcp, buildSuffixArray } from '../suffix-array.js';

/**
 * A generalised suffix array: the suffixes of many documents in one order, each ending where its
 * document does. A *position* counts through all documents, with one unused place after each.
 */
export interface DocumentIndex<S extends Sequence = Sequence> {
  /** What was indexed. The sequences are not copied, so do not change them. */
  readonly documents: readonly S[];
  /** The position at which each document starts, and last the number of positions. */
  readonly offsets: Int32Array;
  /** The position of each suffix, smallest first; equal suffixes are in the order of documents. */
  readonly starts: Int32Array;
  /** For each rank, how many symbols its suffix shares with the one before. */
  readonly lcp: Int32Array;
}

export interface Occurrence {
  /** An index into `documents`. */
  readonly document: number;
  readonly offset: number;
}

/**
 * Indexes sequences of one kind together, in O(n) time. The index takes 8 bytes a symbol. No match
 * runs from one document into the next, and no symbol is reserved to keep them apart.
 *
 * @throws {SuffixArrayError} `invalid-sequence` or `too-long`.
 */
export function indexDocuments<S extends Sequence>(documents: readonly S[]): DocumentIndex<S> {
  const offsets = offsetsOf(documents);
  const joined = buildSuffixArray(joinWithEndMarks(documents, offsets));
  // The end marks are the smallest symbols, so their suffixes come first.
  const starts = joined.starts.subarray(documents.length);
  const lcp = buildLcp(joined).subarray(documents.length);
  return { documents: [...documents], offsets, starts, lcp };
}

/** Where the suffixes of an interval start, by document and then by offset. */
export function occurrencesOf(index: DocumentIndex, { from, to }: Interval): Occurrence[] {
  return Array.from(index.starts.slice(from, to).sort(), (start) => occurrenceAt(index, start));
}

export function occurrenceAt({ offsets }: DocumentIndex, position: number): Occurrence {
  const document = firstRank(0, offsets.length, (next) => offsets[next] > position) - 1;
  return { document, offset: position - offsets[document] };
}

export function offsetsOf(documents: readonly Sequence[]): Int32Array {
  if (!Array.isArray(documents)) {
    refuseSequence('Expected an array of documents. For one, pass [it].');
  }
  const offsets = new Int32Array(documents.length + 1);
  for (const [i, document] of documents.entries()) {
    if (kindOf(document) !== kindOf(documents[0])) {
      refuseSequence(
        `Documents must be of one kind, but the first is ${kindOf(documents[0])} and number ${i} is ${kindOf(document)}.`,
      );
    }
    assertFits(offsets[i] + document.length + 1);
    offsets[i + 1] = offsets[i] + document.length + 1;
  }
  return offsets;
}

/** Document d ends with the mark d, and every real symbol is renumbered to lie above the marks. */
function joinWithEndMarks(documents: readonly Sequence[], offsets: Int32Array): Int32Array {
  const joined = new Int32Array(offsets[documents.length]);
  for (const [i, document] of documents.entries()) joined.set(symbolsOf(document), offsets[i]);
  const { symbols } = toDenseAlphabet(joined);
  for (let at = 0; at < joined.length; at++) joined[at] = symbols[at] + documents.length;
  for (let i = 0; i < documents.length; i++) joined[offsets[i + 1] - 1] = i;
  return joined;
}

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
