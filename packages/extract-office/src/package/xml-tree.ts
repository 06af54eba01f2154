import type { Hold } from '@weblode/extract-core';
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

/** What to do when an element ends. */
export type Ending = (() => void) | undefined;

/** Asks for an element as a tree, in place of its parts. */
export interface Whole {
  whole(node: XmlNode): void;
}

/** Reads streamed XML, and says as each element starts what is to become of it. */
export interface ElementReader {
  /** Whether to leave out an element with all that it holds. */
  skips?(name: string, attributes: XmlAttributes): boolean;
  enter(name: string, attributes: XmlAttributes): Ending | Whole;
  text?(text: string): void;
}

/** `hold` is told of the memory that trees take. */
export function handlerFor(reader: ElementReader, hold: Hold): Required<XmlHandler> {
  const endings: Ending[] = [];
  /** The open elements of the tree that is being built. */
  const nodes: XmlNode[] = [];
  const endNode = (): void => void nodes.pop();
  let skippedDepth = 0;

  function startNode(name: string, attributes: XmlAttributes, asker?: Whole): Ending {
    if (nodes.length === MAX_DEPTH) return undefined;
    hold(BYTES_PER_NODE);
    const node = new XmlNode(name, attributes);
    nodes.at(-1)?.children.push(node);
    nodes.push(node);
    return asker ? () => asker.whole(nodes.pop() as XmlNode) : endNode;
  }

  return {
    start(name: string, attributes: XmlAttributes): void {
      if (skippedDepth > 0 || reader.skips?.(name, attributes)) skippedDepth++;
      else if (nodes.length > 0) endings.push(startNode(name, attributes));
      else {
        const answer = reader.enter(name, attributes);
        endings.push(typeof answer === 'object' ? startNode(name, attributes, answer) : answer);
      }
    },
    text(text: string): void {
      if (skippedDepth > 0) return;
      if (nodes.length === 0) reader.text?.(text);
      else {
        hold(text.length);
        nodes[nodes.length - 1].text += text;
      }
    },
    end(): void {
      if (skippedDepth > 0) skippedDepth--;
      else endings.pop()?.();
    },
  };
}
