import { words } from '@weblode/text';
import { IndexBuilder, type SequenceIndex } from '@weblode/word-patterns';
import { paceOf, type TaskOptions } from '../task.js';
import { type Pages, type PageText, type ReadingOptions, TagPath, textsOf } from './page-texts.js';
import { concatenated, fingerprintOf, templatesAmong } from './templates.js';

export interface IndexOptions extends ReadingOptions, TaskOptions {
  /** Leaves out the segments that `findTemplates` would find. */
  readonly hideTemplates?: boolean;
  /** Tags that no pattern has. Default: `html head body div span tbody tr`. */
  readonly transparentTags?: Iterable<string>;
}

const TRANSPARENT_TAGS = ['html', 'head', 'body', 'div', 'span', 'tbody', 'tr'];

/** Reads pages one at a time and indexes their segments, in time linear in their size. */
export async function indexPages(pages: Pages, options: IndexOptions = {}): Promise<PageIndex> {
  const transparent = new Set(options.transparentTags ?? TRANSPARENT_TAGS);
  const contexts = new Map<TagPath, readonly string[]>();
  function contextOf(path: TagPath): readonly string[] {
    const context = contexts.get(path) ?? path.names.filter((name) => !transparent.has(name));
    contexts.set(path, context);
    return context;
  }

  const root = new TagPath();
  const builder = new IndexBuilder();
  const texts = new TextStore();
  const fingerprints: Float64Array[] = [];
  const pace = paceOf(options);
  let done = 0;
  for await (const page of pages) {
    const segments = textsOf(page, options, root)
      .map(({ text, path }) => ({ text, path, words: words(text), context: contextOf(path) }))
      .filter((segment) => segment.words.length > 0);
    builder.add(segments);
    texts.addPage(segments);
    if (options.hideTemplates) {
      fingerprints.push(Float64Array.from(segments, (it) => fingerprintOf(it.path, it.words)));
    }
    await pace({ phase: 'Reading', done: ++done });
  }

  const templates = templatesAmong(fingerprints);
  const bySegment = concatenated(fingerprints);
  const keep = (segment: number): boolean => !templates.has(bySegment[segment]);
  const all = new Int32Array(texts.segmentCount).map((_, segment) => segment);
  return new PageIndex(builder.finish({ keep }), texts, all.filter(keep));
}

/** Pages indexed for any number of searches, and numbered from 0. `indexPages` makes one. */
export class PageIndex {
  /** @internal */
  readonly sequences: SequenceIndex;
  /** @internal The number of words on each page. */
  readonly lengths: Int32Array;

  /**
   * @param storedAs For each segment of the index, its number in `texts`, which has templates too.
   * @internal
   */
  constructor(
    sequences: SequenceIndex,
    private readonly texts: TextStore,
    private readonly storedAs: Int32Array,
  ) {
    this.sequences = sequences;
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
class TextStore {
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
