import { type ElementNode, endOf, isElement, type Tree, visibleText } from '@weblode/html-tree';
import { cached, hasWord, tidy } from './text.js';

const CODE = new Set(['script', 'style', 'template']);

const textsOf = perTree(() => new Map<number, string>());

export function elementAt(tree: Tree, id: number): ElementNode {
  const node = tree.nodes[id];
  return isElement(node) ? node : (tree.nodes[node.parent] as ElementNode);
}

export function isText(tree: Tree, id: number): boolean {
  return !isElement(tree.nodes[id]);
}

export function holds(tree: Tree, outer: number, inner: number): boolean {
  return outer <= inner && inner < endOf(tree, outer);
}

/** A node and those above it, the innermost first. */
export function lineage(tree: Tree, id: number, most = Number.POSITIVE_INFINITY): number[] {
  const ids: number[] = [];
  for (let at = id; at !== -1 && ids.length < most; at = tree.nodes[at].parent) ids.push(at);
  return ids;
}

export function commonAncestor(tree: Tree, ids: readonly number[]): number {
  let ancestor = ids[0];
  for (const id of ids) while (!holds(tree, ancestor, id)) ancestor = tree.nodes[ancestor].parent;
  return ancestor;
}

export function classesOf({ attributes }: ElementNode): string[] {
  return attributes.class?.match(/[^\t\n\f\r ]+/g) ?? [];
}

/** What a reader sees in a node, with a line for each block. */
export function textAt(tree: Tree, id: number): string {
  const node = tree.nodes[id];
  if (!isElement(node)) return tidy(node.text);
  if (node.end === id + 2 && node.name !== 'pre' && isText(tree, id + 1))
    return textAt(tree, id + 1);
  return cached(textsOf(tree), id, () =>
    visibleText(tree, id)
      .replace(/[\t\u00a0]/g, ' ')
      .trim(),
  );
}

/** The text of a text node that is not code, or else nothing. */
export function proseAt(tree: Tree, id: number): string {
  const node = tree.nodes[id];
  return isElement(node) || CODE.has(elementAt(tree, id).name) ? '' : node.text;
}

/** The nearest text node with a word in it before `id`, and not before `start`; or -1. */
export function wordsBefore(tree: Tree, id: number, start = 0): number {
  for (let at = id - 1; at >= start; at--) if (hasWord(proseAt(tree, at))) return at;
  return -1;
}

/** Computes something of a tree once, and forgets it with the tree. */
export function perTree<Result>(make: (tree: Tree) => Result): (tree: Tree) => Result {
  const results = new WeakMap<Tree, Result>();
  return (tree) => cached(results, tree, () => make(tree));
}
