import { TextWriter, type Tree, TreeBuilder, visibleText } from '@weblode/html-tree/nodes';
import type { Document } from '../document.js';
import type { Sink } from '../engine/document-output.js';
import type { Draft } from '../engine/draft.js';
import type { Hold } from '../limits.js';
import type { Attributes } from '../parser.js';
import { writeTree } from '../writers/writer.js';

const BYTES_PER_NODE = 48;

/** Builds a `Document` in memory. */
export class DocumentSink implements Sink {
  readonly #draft: Draft;
  readonly #hold: Hold;
  readonly #siblings: Document[];
  readonly #embedded: Document[] = [];
  #builder: TreeBuilder | undefined;
  #page: Tree | undefined;

  /** `hold` is told roughly the memory that it takes. The finished document is appended to `siblings`. */
  constructor(draft: Draft, hold: Hold, siblings: Document[]) {
    this.#draft = draft;
    this.#hold = hold;
    this.#siblings = siblings;
  }

  start(name: string, attributes: Attributes | undefined): void {
    this.#hold(BYTES_PER_NODE);
    this.#body().start(name, attributes);
  }

  text(text: string): void {
    this.#hold(BYTES_PER_NODE + text.length);
    this.#body().text(text);
  }

  end(): void {
    this.#body().end();
  }

  page(tree: Tree, isInline: boolean, writeBody: () => void): void {
    if (isInline || this.#builder || this.#page) writeBody();
    else this.#page = tree;
  }

  embed(draft: Draft): Sink {
    return new DocumentSink(draft, this.#hold, this.#embedded);
  }

  drain(): null {
    return null;
  }

  close(): void {
    const { content, headline } = this.#draft;
    const tree = this.#page ?? this.#body().finish();
    const text = this.#page ? visibleText(tree) : writeTree(tree, new TextWriter());
    if (this.#page) this.#hold(tree.nodes.length * BYTES_PER_NODE + text.length);
    if (content) this.#hold(content.length);
    const info = this.#draft.snapshot();
    this.#siblings.push({
      ...info,
      tree,
      text,
      embedded: this.#embedded,
      ...(headline && { headline }),
      ...(content && { content }),
    });
  }

  #body(): TreeBuilder {
    if (this.#page) throw new Error('a parser wrote content after `page`');
    if (!this.#builder) {
      this.#builder = new TreeBuilder();
      this.#builder.start('html');
      this.#builder.start('body');
    }
    return this.#builder;
  }
}
