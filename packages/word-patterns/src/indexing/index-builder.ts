import type { Token } from '../pattern.js';
import { Contexts } from './contexts.js';
import { IndexedText } from './indexed-text.js';
import { IntList } from './int-list.js';
import { SequenceIndex } from './sequence-index.js';
import { SEPARATOR, Vocabulary } from './vocabulary.js';

/** A run of words. No match spans two segments. */
export interface Segment<Word extends Token = string> {
  readonly words: Iterable<Word>;
  /** Where the segment stands, outermost first: a tag path, a log's service and level, a field. */
  readonly context?: readonly string[];
}

type SegmentColumns = Pick<IndexedText, 'words' | 'segmentStarts' | 'contextOf' | 'documentOf'>;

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
    const kept = new IntList();
    for (let segment = 0; segment < this.segmentEnds.length; segment++) {
      if (!keep || keep(segment)) kept.push(segment);
    }
    const text = new IndexedText({
      ...(kept.length < this.segmentEnds.length ? this.copySome(kept.toArray()) : this.copyAll()),
      documentCount: this.documentCount,
      contexts: this.contexts,
    });
    return new SequenceIndex(text, this.vocabulary);
  }

  private copyAll(): SegmentColumns {
    const segmentStarts = new Int32Array(this.segmentEnds.length + 1);
    segmentStarts.set(this.segmentEnds.toArray(), 1);
    return {
      words: this.words.toArray(),
      segmentStarts,
      contextOf: this.contextOf.toArray(),
      documentOf: this.documentOf.toArray(),
    };
  }

  private copySome(segments: Int32Array): SegmentColumns {
    const ends = this.segmentEnds.items;
    const startOf = (segment: number): number => (segment === 0 ? 0 : ends[segment - 1]);
    const segmentStarts = new Int32Array(segments.length + 1);
    segments.forEach((segment, i) => {
      segmentStarts[i + 1] = segmentStarts[i] + ends[segment] - startOf(segment);
    });
    const source = this.words.items;
    const words = new Int32Array(segmentStarts[segments.length]);
    let length = 0;
    for (const segment of segments) {
      for (let at = startOf(segment); at < ends[segment]; at++) words[length++] = source[at];
    }
    const pick = ({ items }: IntList): Int32Array => segments.map((segment) => items[segment]);
    return {
      words,
      segmentStarts,
      contextOf: pick(this.contextOf),
      documentOf: pick(this.documentOf),
    };
  }
}
