import { HtmlTreeError } from './errors.js';
import { type ElementNode, isElement, type Tree, type TreeNode } from './tree.js';

/** The name that text nodes go by in `nameOf` and in path expressions. */
const TEXT_NAME = '#text';

/** @throws {HtmlTreeError} `no-such-node` */
export function nodeAt(tree: Tree, id: number): TreeNode {
  const node = tree.nodes[id];
  if (node) return node;
  throw new HtmlTreeError(
    'no-such-node',
    `There is no node ${id}: this tree's ids run from 0 to ${tree.nodes.length - 1}.`,
  );
}

/** The id after a node and all its descendants. */
export function endOf(tree: Tree, id: number): number {
  const node = nodeAt(tree, id);
  return isElement(node) ? node.end : id + 1;
}

/**
 * The id of a node's parent, or `null` at the root.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function parentOf(tree: Tree, id: number): number | null {
  const { parent } = nodeAt(tree, id);
  return parent === -1 ? null : parent;
}

/**
 * The ids of a node's children, elements and text alike, in time linear in their number.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function childrenOf(tree: Tree, id: number): number[] {
  const children: number[] = [];
  const end = endOf(tree, id);
  for (let child = id + 1; child < end; child = endOf(tree, child)) children.push(child);
  return children;
}

/**
 * An element's tag name, or `#text` for a text node.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function nameOf(tree: Tree, id: number): string {
  const node = nodeAt(tree, id);
  return isElement(node) ? node.name : TEXT_NAME;
}

/**
 * A text node's text, or all the text in an element exactly as written, like `textContent` in the
 * DOM. For text to read, use `visibleText`.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
// biome-ignore lint/suspicious/noShadowRestrictedNames: It is no method, so it hides nothing.
export function valueOf(tree: Tree, id: number): string {
  let value = '';
  for (let at = id, end = endOf(tree, id); at < end; at++) {
    const node = tree.nodes[at];
    if (!isElement(node)) value += node.text;
  }
  return value;
}

/**
 * The names of the elements from the root down to a node. An element's path ends with its own
 * name, and a text node's with its parent's. Takes time linear in the depth.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function pathOf(tree: Tree, id: number): string[] {
  const names: string[] = [];
  for (let node = nodeAt(tree, id); ; node = tree.nodes[node.parent]) {
    if (isElement(node)) names.push(node.name);
    if (node.parent === -1) return names.reverse();
  }
}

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
export function elementsIn(tree: Tree, id: number): number[] {
  return childrenOf(tree, id).filter((child) => isElement(tree.nodes[child]));
}
