import {
  childrenOf,
  compileSelector,
  type ElementNode,
  endOf,
  isElement,
  type Tree,
  visibleText,
} from '@weblode/html-tree';
import type { List, Page } from '../scraper.js';
import { cached, remembered } from './lists.js';
import { hasWord, tidy } from './text.js';

const CODE = new Set(['script', 'style', 'template']);

const textsOf = perTree(() => new Map<number, string>());

export function elementAt(tree: Tree, id: number): ElementNode {
  const node = tree.nodes[id];
  return isElement(node) ? node : (tree.nodes[node.parent] as ElementNode);
}

export function nameAt(tree: Tree, id: number): string {
  return elementAt(tree, id).name;
}

export function isText(tree: Tree, id: number): boolean {
  return !isElement(tree.nodes[id]);
}

export function holds(tree: Tree, outer: number, inner: number): boolean {
  return outer <= inner && inner < endOf(tree, outer);
}

/** A node and those above it, the innermost first. */
export function lineage(tree: Tree, id: number, most = Infinity): number[] {
  const ids: number[] = [];
  for (let at = id; at !== -1 && ids.length < most; at = tree.nodes[at].parent) ids.push(at);
  return ids;
}

/** Whether a node, or one of the few above it, has a name of this form. */
export function isWithin(tree: Tree, id: number, levels: number, name: RegExp): boolean {
  return lineage(tree, id, levels).some((at) => name.test(nameAt(tree, at)));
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
  return isElement(node) || CODE.has(nameAt(tree, id)) ? '' : node.text;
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

/** What one row is read from: a page, or an item of a list. */
export interface Scope {
  readonly page: Page;
  readonly tree: Tree;
  /** Sibling elements, which cover the ids from `start` to `end - 1`. */
  readonly roots: readonly number[];
  readonly start: number;
  readonly end: number;
  /** What searches have found here, since many rules share them. */
  readonly searches: Map<string, number[]>;
}

export const selectorFor = remembered(compileSelector);

export function scopeOf(page: Page, roots: readonly number[] = [0]): Scope {
  const { tree } = page;
  const end = endOf(tree, roots[roots.length - 1]);
  return { page, tree, roots, start: roots[0], end, searches: new Map() };
}

export function selectIn({ tree, roots }: Scope, css: string): number[] {
  const select = selectorFor(css);
  return roots.length === 1 ? select(tree, roots[0]) : roots.flatMap((root) => select(tree, root));
}

export function itemsOf(page: Page, { each, siblings }: List): Scope[] {
  if (each === undefined) return [scopeOf(page)];
  const { tree } = page;
  const starts = selectorFor(each)(tree);
  return starts.map((start, place) => {
    const roots = [start];
    if (!siblings || start === 0) return scopeOf(page, roots);
    const end = endOf(tree, tree.nodes[start].parent);
    const next = starts[place + 1] ?? end;
    for (let id = endOf(tree, start); id < end && !holds(tree, id, next); id = endOf(tree, id))
      roots.push(id);
    return scopeOf(page, roots);
  });
}

/** The children of a node's parent that have its name. */
export function namesakes(tree: Tree, id: number): number[] {
  const { name, parent } = elementAt(tree, id);
  if (parent === -1) return [id];
  return childrenOf(tree, parent).filter((at) => !isText(tree, at) && nameAt(tree, at) === name);
}
