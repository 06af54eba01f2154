import type { SequenceIndex } from '@weblode/word-patterns';
import type { PageText } from './page-texts.js';
import type { TagPath } from './tag-path.js';

/** Pages indexed for any number of searches, and numbered from 0. `indexPages` makes one. */
export class PageIndex {
  /** @internal */
  readonly sequences: SequenceIndex;
  /** @internal The number of words on each page. */
  readonly lengths: Int32Array;
  private readonly texts: TextStore;
  private readonly storedAs: Int32Array;

  /**
   * @param storedAs For each segment of the index, its number in `texts`, which has templates too.
   * @internal
   */
  constructor(sequences: SequenceIndex, texts: TextStore, storedAs: Int32Array) {
    this.sequences = sequences;
    this.texts = texts;
    this.storedAs = storedAs;
    this.lengths = new Int32Array(sequences.documentCount);
    for (let segment = 0; segment < sequences.segmentCount; segment++) {
      this.lengths[sequences.documentOf(segment)] += sequences.lengthOf(segment);
    }
  }

  get pageCount(): number {
    return this.sequences.documentCount;
  }

  /** @internal */
  textOf(segment: number): PageText {
    return this.texts.get(this.sequences.documentOf(segment), this.storedAs[segment]);
  }

  /** @internal The distinct pages that some segments are on. */
  pagesOf(segments: Iterable<number>): Set<number> {
    const pages = new Set<number>();
    for (const segment of segments) pages.add(this.sequences.documentOf(segment));
    return pages;
  }
}

/** Keeps segments for examples. One string a page takes far less room than one a segment. */
export class TextStore {
  private readonly joined: string[] = [];
  private readonly firstSegments: number[] = [];
  private readonly ends: number[] = [];
  private readonly paths: TagPath[] = [];

  get segmentCount(): number {
    return this.ends.length;
  }

  addPage(segments: readonly PageText[]): void {
    this.firstSegments.push(this.ends.length);
    this.joined.push(segments.map(({ text }) => text).join(''));
    let end = 0;
    for (const { text, path } of segments) {
      end += text.length;
      this.ends.push(end);
      this.paths.push(path);
    }
  }

  get(page: number, segment: number): PageText {
    const start = segment === this.firstSegments[page] ? 0 : this.ends[segment - 1];
    return { text: this.joined[page].slice(start, this.ends[segment]), path: this.paths[segment] };
  }
}
