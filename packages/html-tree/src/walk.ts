import { endOf } from './navigation.js';
import { type Attributes, type ElementNode, isElement, type Tree } from './tree.js';

export interface Visitor {
  /** Return `false` to pass over the element: neither its contents nor its end are visited. */
  start?(element: ElementNode, id: number): unknown;
  text?(text: string, id: number): void;
  end?(element: ElementNode, id: number): void;
}

/**
 * Visits the node `from` and its descendants in document order, without recursion.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function walk(tree: Tree, visitor: Visitor, from = 0): void {
  const { nodes } = tree;
  const end = endOf(tree, from);
  const outside = nodes[from].parent;
  let open = outside;
  for (let id = from; id < end; ) {
    const node = nodes[id];
    if (!isElement(node)) visitor.text?.(node.text, id++);
    else if (visitor.start?.(node, id) === false) id = node.end;
    else open = id++;

    while (open !== outside) {
      const element = nodes[open] as ElementNode;
      if (element.end > id) break;
      visitor.end?.(element, open);
      open = element.parent;
    }
  }
}

/** `id` is the node that the event comes from. */
export interface ShownHandler {
  start(name: string, attributes: Attributes, id: number): void;
  text(text: string, id: number): void;
  end(name: string, id: number): void;
}
