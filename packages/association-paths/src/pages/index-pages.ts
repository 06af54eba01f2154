import { words } from '@weblode/text';
import { IndexBuilder } from '@weblode/word-patterns';
import { Pacer, type TaskOptions } from '../task.js';
import { PageIndex, TextStore } from './page-index.js';
import { type Page, type Pages, type ReadingOptions, textsOf } from './page-texts.js';
import { TagPath } from './tag-path.js';
import { fingerprintOf, TemplateCounter } from './templates.js';

export interface IndexOptions extends ReadingOptions, TaskOptions {
  /** Leaves out the segments that `findTemplates` would find. */
  readonly hideTemplates?: boolean;
  /** Tags that no pattern has. Default: `html head body div span tbody tr`. */
  readonly transparentTags?: Iterable<string>;
}

const TRANSPARENT_TAGS = ['html', 'head', 'body', 'div', 'span', 'tbody', 'tr'];

/** Reads pages one at a time and indexes their segments, in time linear in their size. */
export async function indexPages(pages: Pages, options: IndexOptions = {}): Promise<PageIndex> {
  const indexer = new Indexer(options);
  const pacer = new Pacer(options);
  let done = 0;
  for await (const page of pages) {
    indexer.add(page);
    await pacer.step({ phase: 'Reading', done: ++done });
  }
  return indexer.finish();
}

class Indexer {
  private readonly options: IndexOptions;
  private readonly transparent: ReadonlySet<string>;
  private readonly root = new TagPath();
  private readonly contexts = new Map<TagPath, readonly string[]>();
  private readonly builder = new IndexBuilder();
  private readonly texts = new TextStore();
  private readonly templateCounter = new TemplateCounter();
  private readonly fingerprints: number[] = [];

  constructor(options: IndexOptions) {
    this.options = options;
    this.transparent = new Set(options.transparentTags ?? TRANSPARENT_TAGS);
  }

  add(page: Page): void {
    const segments = textsOf(page, this.options, this.root)
      .map(({ text, path }) => ({ text, path, words: words(text), context: this.contextOf(path) }))
      .filter((segment) => segment.words.length > 0);
    this.builder.add(segments);
    this.texts.addPage(segments);
    if (!this.options.hideTemplates) return;
    const fingerprints = segments.map((segment) => fingerprintOf(segment.path, segment.words));
    this.templateCounter.add(fingerprints);
    for (const fingerprint of fingerprints) this.fingerprints.push(fingerprint);
  }

  finish(): PageIndex {
    const templates = this.templateCounter.finish();
    const keep = (segment: number): boolean => !templates.has(this.fingerprints[segment]);
    const all = new Int32Array(this.texts.segmentCount).map((_, segment) => segment);
    return new PageIndex(this.builder.finish({ keep }), this.texts, all.filter(keep));
  }

  private contextOf(path: TagPath): readonly string[] {
    let context = this.contexts.get(path);
    if (!context) {
      context = path.names.filter((name) => !this.transparent.has(name));
      this.contexts.set(path, context);
    }
    return context;
  }
}
