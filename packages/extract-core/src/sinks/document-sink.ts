import { TextWriter, type Tree, TreeBuilder, visibleText } from '@weblode/html-tree/nodes';
import type { Document } from '../document.js';
import type { Budget } from '../engine/budget.js';
import type { Draft } from '../engine/draft.js';
import type { Sink } from '../engine/sink.js';
import type { Attributes } from '../parser.js';
import { writeTree } from '../writers/visible.js';

const BYTES_PER_NODE = 48;

/** Counts roughly the memory that a document and its embedded documents take. */
export function createHolding(budget: Budget): (byteCount: number) => void {
  let held = 0;
  return (byteCount: number): void => {
    held += byteCount;
    if (held > budget.limits.maxHeldBytes) budget.exceed('maxHeldBytes');
  };
}

/** Builds a `Document` in memory. */
export class DocumentSink implements Sink {
  readonly #draft: Draft;
  readonly #hold: (byteCount: number) => void;
  readonly #siblings: Document[];
  readonly #embedded: Document[] = [];
  #builder: TreeBuilder | undefined;
  #page: Tree | undefined;

  /** The finished document is appended to `siblings`. */
  constructor(draft: Draft, hold: (byteCount: number) => void, siblings: Document[]) {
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
    const tree = this.#page ?? this.#finishBody();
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

  #finishBody(): Tree {
    const builder = this.#body();
    builder.end();
    builder.end();
    return builder.finish();
  }
}
