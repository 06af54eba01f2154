import { buildSuffixArray, type SuffixArray } from '@weblode/suffix-array';
import type { Contexts } from './contexts.js';

/** A pattern with ids in place of its tags and words. */
export interface IdPattern {
  readonly tags: readonly number[];
  readonly phrases: readonly (readonly number[])[];
}

type Columns = Pick<
  IndexedText,
  'words' | 'segmentStarts' | 'contextOf' | 'documentOf' | 'documentCount' | 'contexts'
>;

/** The arrays behind an index. Nothing here depends on labels, so searches share it. */
export class IndexedText {
  /** Word ids, with a separator after each segment. An offset in this array is a *position*. */
  readonly words: Int32Array;
  readonly suffixes: SuffixArray<Int32Array>;
  /** By segment, with the length of `words` at the end. */
  readonly segmentStarts: Int32Array;
  /** By segment. */
  readonly contextOf: Int32Array;
  /** By segment. */
  readonly documentOf: Int32Array;
  readonly documentCount: number;
  readonly contexts: Contexts;
  /** By position. */
  readonly segmentAt: Int32Array;
  private documents: Int32Array | undefined;
  private ranks: Int32Array | undefined;

  constructor(columns: Columns) {
    this.words = columns.words;
    this.segmentStarts = columns.segmentStarts;
    this.contextOf = columns.contextOf;
    this.documentOf = columns.documentOf;
    this.documentCount = columns.documentCount;
    this.contexts = columns.contexts;
    this.suffixes = buildSuffixArray(this.words);
    this.segmentAt = this.byPosition((segment) => segment);
  }

  /** By position. */
  get documentAt(): Int32Array {
    this.documents ??= this.byPosition((segment) => this.documentOf[segment]);
    return this.documents;
  }

  /** By position: the inverse of the suffix array, which only Split-Merge needs. */
  get rankAt(): Int32Array {
    if (!this.ranks) {
      const { starts } = this.suffixes;
      this.ranks = new Int32Array(starts.length);
      for (let rank = 0; rank < starts.length; rank++) this.ranks[starts[rank]] = rank;
    }
    return this.ranks;
  }

  private byPosition(valueFor: (segment: number) => number): Int32Array {
    const { segmentStarts } = this;
    const values = new Int32Array(this.words.length);
    for (let segment = 0; segment + 1 < segmentStarts.length; segment++) {
      const value = valueFor(segment);
      for (let at = segmentStarts[segment]; at < segmentStarts[segment + 1]; at++)
        values[at] = value;
    }
    return values;
  }
}
