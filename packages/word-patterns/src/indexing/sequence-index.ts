import { findInterval } from '@weblode/suffix-array';
import { findMatch, type Pattern, type Token } from '../pattern.js';
import { type IndexedText, placesOf } from './indexed-text.js';
import { type LookUp, lookUpIn } from './look-up.js';
import type { Vocabulary } from './tables.js';

/** A place in the index: `offset` words into a segment. */
export interface Occurrence {
  readonly segment: number;
  readonly offset: number;
}

/** Documents indexed for any number of searches. An `IndexBuilder` makes one. */
export class SequenceIndex<Word extends Token = string> {
  /** @internal */
  readonly text: IndexedText;
  /** @internal */
  readonly dictionary: Vocabulary<Word>;
  private lookUp: LookUp | undefined;

  /** @internal */
  constructor(text: IndexedText, dictionary: Vocabulary<Word>) {
    this.text = text;
    this.dictionary = dictionary;
  }

  get documentCount(): number {
    return this.text.documentCount;
  }

  get segmentCount(): number {
    return this.text.documentOf.length;
  }

  /** Every distinct word that was added. */
  get vocabulary(): readonly Word[] {
    return this.dictionary.words;
  }

  documentOf(segment: number): number {
    return this.text.documentOf[segment];
  }

  contextOf(segment: number): string[] {
    return this.text.contexts.namesAt(this.text.contextOf[segment]);
  }

  /** The number of words in a segment. */
  lengthOf(segment: number): number {
    return this.text.segmentStarts[segment + 1] - this.text.segmentStarts[segment] - 1;
  }

  /** Undefined beyond either end of the segment. */
  wordAt(segment: number, offset: number): Word | undefined {
    if (offset < 0 || offset >= this.lengthOf(segment)) return undefined;
    return this.dictionary.wordOf(this.text.words[this.text.segmentStarts[segment] + offset]);
  }

  /** The segments that a pattern matches, ascending. Costs by the count of its rarest phrase. */
  segmentsMatching({ tags, phrases }: Pattern<Word>, { gap }: { gap: number }): Int32Array {
    if (phrases.length === 0 || phrases.some(({ length }) => length === 0)) return new Int32Array();
    const tagIds = tags.map((tag) => this.text.contexts.vocabulary.idOf(tag));
    const ids = { tags: tagIds, phrases: phrases.map((phrase) => this.idsOf(phrase)) };
    this.lookUp ??= lookUpIn(this.text, placesOf(this.text, 'segment'));
    return Int32Array.from(this.lookUp(ids, gap).units).sort();
  }

  /** Where each phrase starts in the leftmost match in a segment, or null. Tags are not checked. */
  matchIn(segment: number, { phrases }: Pattern<Word>, { gap }: { gap: number }): number[] | null {
    const { words, segmentStarts } = this.text;
    const ids = phrases.map((phrase) => this.idsOf(phrase));
    const own = words.subarray(segmentStarts[segment], segmentStarts[segment + 1]);
    return findMatch(own, ids, { gap });
  }

  /** Every place where a phrase starts, in text order. */
  occurrencesOf(phrase: readonly Word[]): Occurrence[] {
    const { suffixes, segmentAt, segmentStarts } = this.text;
    const { from, to } = findInterval(suffixes, this.idsOf(phrase));
    return Array.from(suffixes.starts.slice(from, to).sort(), (position) => {
      const segment = segmentAt[position];
      return { segment, offset: position - segmentStarts[segment] };
    });
  }

  private idsOf(phrase: readonly Word[]): number[] {
    return phrase.map((word) => this.dictionary.idOf(word));
  }
}
