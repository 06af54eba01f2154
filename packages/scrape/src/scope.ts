import { childrenOf, compileSelector, endOf, type Tree } from '@weblode/html-tree';
import { elementAt, holds, isText } from './nodes.js';
import type { Layout, Page } from './scraper.js';
import { remembered } from './text.js';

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

export function itemsOf(
  page: Page,
  { each, siblings }: Pick<Layout, 'each' | 'siblings'>,
): Scope[] {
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
  return childrenOf(tree, parent).filter(
    (at) => !isText(tree, at) && elementAt(tree, at).name === name,
  );
}
