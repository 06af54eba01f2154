import { buildSuffixArray, type SuffixArray } from '@weblode/suffix-array';
import type { Contexts } from './contexts.js';
import { documentPlaces, type Places, segmentPlaces } from './places.js';

const PLACES = { document: documentPlaces, segment: segmentPlaces };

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
  private readonly places: { document?: Places; segment?: Places } = {};
  private ranks: Int32Array | undefined;

  constructor(columns: Columns) {
    this.words = columns.words;
    this.segmentStarts = columns.segmentStarts;
    this.contextOf = columns.contextOf;
    this.documentOf = columns.documentOf;
    this.documentCount = columns.documentCount;
    this.contexts = columns.contexts;
    this.suffixes = buildSuffixArray(this.words);
    this.segmentAt = new Int32Array(this.words.length);
    this.contextOf.forEach((_, segment) => {
      this.segmentAt.fill(segment, this.segmentStarts[segment], this.segmentStarts[segment + 1]);
    });
  }

  placesBy(unit: keyof typeof PLACES): Places {
    this.places[unit] ??= PLACES[unit](this);
    return this.places[unit];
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
}
