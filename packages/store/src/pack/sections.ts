import { type Attributes, isElement, type Tree, TreeBuilder, walk } from '@weblode/html-tree';
import type { Step } from './markup.js';

/** A document's tree, or for a very large document a run of it. A web page is never cut. */
export interface Section {
  readonly tree: Tree;
  /** The text of a whole page, if its reader has found that already. */
  readonly pageText?: string;
  /** How many of its first nodes are elements that began in an earlier section. */
  readonly resumed: number;
  /** The ids of the elements that go on in the next section. */
  readonly unfinished: ReadonlySet<number>;
}

/** Makes one tree of a document and all that is embedded in it, so that attachments are found. */
export class SectionBuilder {
  #builder = new TreeBuilder();
  readonly #open: { name: string; attributes?: Attributes }[] = [];
  #resumed = 0;
  /** A page that is so far the whole document, and so needs no copy. */
  #page: { page: Tree; text?: string } | undefined;
  /** Embedded documents with no content yet. Only content earns one a `div`, which breaks a line. */
  #emptyDocuments = 0;

  get innermost(): string {
    return this.#open.at(-1)?.name ?? '';
  }

  get isInRow(): boolean {
    return this.#open.some(({ name }) => name === 'tr');
  }

  add(step: Step): void {
    if (step === null) this.#end();
    else if (typeof step === 'string') {
      this.#makeRoom();
      this.#builder.text(step);
    } else if ('name' in step) {
      this.#makeRoom();
      this.#start(step.name, step.attributes);
    } else if ('edge' in step) {
      if (step.edge === 'start') this.#emptyDocuments++;
      else if (this.#emptyDocuments > 0) this.#emptyDocuments--;
      else this.#end();
    } else if (step.role !== 'inline' && this.#isBlank()) this.#page = step;
    else {
      this.#makeRoom();
      this.#copy(step.page, step.role === 'inline');
    }
  }

  /** Gives what was added since the last cut. The elements that are open go on in the next. */
  cut(): Section {
    const resumed = this.#resumed;
    if (!this.#page) this.#openRoot();
    const tree = this.#page?.page ?? this.#builder.finish();
    const pageText = this.#page?.text;
    const lastBranch: number[] = [];
    for (let id = tree.nodes.length - 1; id >= 0; id = tree.nodes[id].parent) lastBranch.push(id);
    const unfinished = new Set(lastBranch.reverse().slice(0, this.#open.length));
    this.#page = undefined;
    this.#builder = new TreeBuilder();
    for (const { name, attributes } of this.#open) this.#builder.start(name, attributes);
    this.#resumed = this.#open.length;
    return { tree, pageText, resumed, unfinished };
  }

  #isBlank(): boolean {
    return this.#open.length === 0 && this.#emptyDocuments === 0 && !this.#page;
  }

  #openRoot(): void {
    if (this.#open.length > 0) return;
    this.#start('html');
    this.#start('body');
    if (this.#page) this.#copy(this.#page.page, false);
    this.#page = undefined;
  }

  #makeRoom(): void {
    this.#openRoot();
    for (; this.#emptyDocuments > 0; this.#emptyDocuments--) this.#start('div');
  }

  /** Of a page that lies in another document only the body counts, as when that is extracted. */
  #copy(page: Tree, isInline: boolean): void {
    const builder = this.#builder;
    const body = page.nodes.findIndex((node) => isElement(node) && node.name === 'body');
    const isFrame = (id: number): boolean =>
      id === body || (id === 0 && (!isInline || body !== -1));
    const copier: Parameters<typeof walk>[1] = {
      start: ({ name, attributes }, id) => isFrame(id) || builder.start(name, attributes),
      text: (text) => builder.text(text),
      end: (_, id) => isFrame(id) || builder.end(),
    };
    walk(page, copier, isInline ? Math.max(body, 0) : 0);
  }

  #start(name: string, attributes?: Attributes): void {
    this.#open.push({ name, attributes });
    this.#builder.start(name, attributes);
  }

  #end(): void {
    this.#open.pop();
    this.#builder.end();
  }
}
