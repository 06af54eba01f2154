import { buildSuffixArray } from '@weblode/suffix-array';
import type { Token } from '../pattern.js';
import { IntList } from './int-list.js';
import { SequenceIndex } from './sequence-index.js';
import { Contexts, SEPARATOR, Vocabulary } from './tables.js';

/** A run of words. No match spans two segments. */
export interface Segment<Word extends Token = string> {
  readonly words: Iterable<Word>;
  /** Where the segment stands, outermost first: a tag path, a log's service and level, a field. */
  readonly context?: readonly string[];
}

/** Takes documents one at a time, keeping four bytes a word, and then indexes them. */
export class IndexBuilder<Word extends Token = string> {
  private readonly vocabulary = new Vocabulary<Word>();
  private readonly contexts = new Contexts();
  private readonly words = new IntList();
  private readonly segmentEnds = new IntList();
  private readonly contextOf = new IntList();
  private readonly documentOf = new IntList();
  private documentCount = 0;

  /** Adds a document, which may have no segments. Documents and segments are numbered from 0. */
  add(segments: Iterable<Segment<Word>>): void {
    for (const { words, context = [] } of segments) {
      for (const word of words) this.words.push(this.vocabulary.intern(word));
      this.words.push(SEPARATOR);
      this.segmentEnds.push(this.words.length);
      this.contextOf.push(this.contexts.intern(context));
      this.documentOf.push(this.documentCount);
    }
    this.documentCount++;
  }

  /**
   * Builds the index in linear time.
   *
   * @param options.keep Decides which segments stay, for what is known only once every document
   * has been seen, such as boilerplate. Those that stay are numbered afresh.
   */
  finish({ keep }: { keep?: (segment: number) => boolean } = {}): SequenceIndex<Word> {
    const { documentCount, contexts } = this;
    const source = this.words.items;
    const ends = this.segmentEnds.items;
    const startOf = (segment: number): number => (segment === 0 ? 0 : ends[segment - 1]);
    const all = new Int32Array(this.segmentEnds.length).map((_, segment) => segment);
    const kept = keep ? all.filter((segment) => keep(segment)) : all;
    const segmentStarts = new Int32Array(kept.length + 1);
    kept.forEach((segment, i) => {
      segmentStarts[i + 1] = segmentStarts[i] + ends[segment] - startOf(segment);
    });
    const words = new Int32Array(segmentStarts[kept.length]);
    const segmentAt = new Int32Array(words.length);
    kept.forEach((segment, i) => {
      for (let from = startOf(segment), to = segmentStarts[i]; from < ends[segment]; from++, to++) {
        words[to] = source[from];
        segmentAt[to] = i;
      }
    });
    const [contextOf, documentOf] = [this.contextOf, this.documentOf].map(({ items }) =>
      kept.map((segment) => items[segment]),
    );
    const segments = { segmentAt, segmentStarts, contextOf, documentOf };
    const suffixes = buildSuffixArray(words);
    const text = { words, suffixes, ...segments, documentCount, contexts, places: {} };
    return new SequenceIndex(text, this.vocabulary);
  }
}
