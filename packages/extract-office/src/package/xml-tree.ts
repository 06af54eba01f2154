import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';

/** A node costs about this much memory, whatever its size in the file. */
const BYTES_PER_NODE = 200;
/** Deeper elements are merged into their ancestor, so that walks may recurse. */
const MAX_DEPTH = 200;

/** An element of a part that is small enough to hold, such as a style sheet or a slide. */
export class XmlNode {
  readonly name: string;
  readonly attributes: XmlAttributes;
  readonly children: XmlNode[] = [];
  /** The element's own text, without its children's. */
  text = '';

  constructor(name = '', attributes: XmlAttributes = {}) {
    this.name = name;
    this.attributes = attributes;
  }

  /** Follows a path of child names. */
  child(...path: string[]): XmlNode | undefined {
    let node: XmlNode | undefined = this;
    for (const step of path) node = node?.children.find(({ name }) => name === step);
    return node;
  }

  /** The outermost descendants with any of the names, in document order. */
  find(...names: string[]): XmlNode[] {
    return this.#collect(names, []);
  }

  #collect(names: readonly string[], found: XmlNode[]): XmlNode[] {
    for (const node of this.children) {
      if (names.includes(node.name)) found.push(node);
      else node.#collect(names, found);
    }
    return found;
  }

  /** The text of the element, then of its descendants. */
  allText(): string {
    return this.text + this.children.map((node) => node.allText()).join('');
  }
}

/** Builds the document under `holder`, and tells `hold` of the memory that it takes. */
export function treeBuilder(holder: XmlNode, hold: (bytes: number) => void): XmlHandler {
  const open = [holder];
  let depth = 0;
  return {
    start(name: string, attributes: XmlAttributes): void {
      if (++depth > MAX_DEPTH) return;
      hold(BYTES_PER_NODE);
      const node = new XmlNode(name, attributes);
      open[open.length - 1].children.push(node);
      open.push(node);
    },
    text(text: string): void {
      hold(text.length);
      open[open.length - 1].text += text;
    },
    end(): void {
      if (depth-- <= MAX_DEPTH) open.pop();
    },
  };
}

/** Lets a streaming handler take one element whole. */
export class Capture {
  readonly #hold: (bytes: number) => void;
  #open: { holder: XmlNode; builder: XmlHandler; depth: number } | undefined;

  constructor(hold: (bytes: number) => void) {
    this.#hold = hold;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  start(name: string, attributes: XmlAttributes): void {
    if (!this.#open) {
      const holder = new XmlNode();
      this.#open = { holder, builder: treeBuilder(holder, this.#hold), depth: 0 };
    }
    this.#open.depth++;
    this.#open.builder.start?.(name, attributes, '');
  }

  text(text: string): void {
    this.#open?.builder.text?.(text);
  }

  /** Gives the element once it has ended. */
  end(name: string): XmlNode | undefined {
    const open = this.#open;
    open?.builder.end?.(name);
    if (!open || --open.depth > 0) return undefined;
    this.#open = undefined;
    return open.holder.children[0];
  }
}
