import { type ElementNode, isElement, type Tree } from '../tree.js';

/** The id of the first descendant of `id` that passes, among its first `limit` nodes, or -1. */
export function findWithin(
  { nodes }: Tree,
  id: number,
  limit: number,
  passes: (element: ElementNode) => boolean,
): number {
  const end = Math.min((nodes[id] as ElementNode).end, id + 1 + limit);
  for (let at = id + 1; at < end; at++) {
    const node = nodes[at];
    if (isElement(node) && passes(node)) return at;
  }
  return -1;
}

/** The ids of an element's children that are elements. */
export function elementsIn({ nodes }: Tree, id: number): number[] {
  const children: number[] = [];
  for (let at = id + 1; at < (nodes[id] as ElementNode).end; ) {
    const node = nodes[at];
    if (isElement(node)) children.push(at);
    at = isElement(node) ? node.end : at + 1;
  }
  return children;
}
