import { SuffixArrayError } from '../errors.js';
import { firstRank, type Interval } from '../intervals.js';
import { buildLcp } from '../lcp.js';
import { assertFits, kindOf, type Sequence, symbolsOf } from '../sequence.js';
import { toDenseAlphabet } from '../sorting/alphabet.js';
import { buildSuffixArray } from '../suffix-array.js';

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
    throw new SuffixArrayError(
      'invalid-sequence',
      'Expected an array of documents. For one, pass [it].',
    );
  }
  const offsets = new Int32Array(documents.length + 1);
  for (const [i, document] of documents.entries()) {
    if (kindOf(document) !== kindOf(documents[0])) {
      const message = `Documents must be of one kind, but the first is ${kindOf(documents[0])} and number ${i} is ${kindOf(document)}.`;
      throw new SuffixArrayError('invalid-sequence', message);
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
