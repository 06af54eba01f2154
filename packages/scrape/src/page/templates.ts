// Tells the pages of one template from the rest of a site, by the markup around the values.

import { isElement, type Tree } from '@weblode/html-tree';
import type { Layout, Page } from '../scraper.js';
import { remembered, share, sortedBy, unique } from './lists.js';
import { classesOf, elementAt, holds, lineage, perTree, selectorFor } from './nodes.js';
import { identifier } from './selectors.js';
import { overlap } from './text.js';

const MOST_LANDMARKS = 12;
const FURNITURE = new Set(['head', 'nav', 'header', 'footer', 'aside', 'script', 'style', 'svg']);
const PHRASING = new Set(['a', 'b', 'i', 'em', 'strong', 'br', 'code', 'sup', 'sub', 'u']);

const escaped = remembered(identifier);

function compoundAt(tree: Tree, id: number): string {
  const element = elementAt(tree, id);
  const name = classesOf(element).find((each) => !/\d{3}|-\d+$/.test(each));
  return name ? `${escaped(element.name)}.${escaped(name)}` : escaped(element.name);
}

/** An element as a selector: by its class, or else by its parent's. */
function featureAt(tree: Tree, id: number): string {
  const own = compoundAt(tree, id);
  return own.includes('.') || id === 0
    ? own
    : `${compoundAt(tree, tree.nodes[id].parent)} > ${own}`;
}

export function featuresIn(tree: Tree, start: number, end: number): Set<string> {
  const features = new Set<string>();
  for (let id = start; id < end; id++)
    if (isElement(tree.nodes[id])) features.add(featureAt(tree, id));
  return features;
}

const featuresOf = perTree((tree) => featuresIn(tree, 0, tree.nodes.length));

/** From 0 to 1, by the kinds of element that two pages have. */
export function pageLikeness(a: Page, b: Page): number {
  return overlap(featuresOf(a.tree), featuresOf(b.tree));
}

/** Groups things whose pages are built alike, each with the first that it is like. */
export function groupByTemplate<Item>(
  items: readonly Item[],
  pageOf: (item: Item) => Page,
  likeness: number,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => pageLikeness(pageOf(first), pageOf(item)) >= likeness);
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** A first guess at the pages of the examples' template, before it is known where the values are. */
export function pagesLike(examples: readonly Page[], others: readonly Page[]): Page[] {
  const likeness = others.map((page) =>
    Math.max(...examples.map((example) => pageLikeness(page, example))),
  );
  const best = Math.max(...likeness);
  return others.filter((_, at) => likeness[at] >= Math.max(0.5, best * 0.8));
}

interface Template extends Required<Pick<Layout, 'landmarks' | 'atLeast'>> {
  /** Those of the other pages that have it. */
  members: Page[];
}

/**
 * @param examples Pages of the template, with the nodes of their values.
 * @param hasValues Whether a page plainly has the values too, whatever else it lacks.
 */
export function learnTemplate(
  examples: readonly { page: Page; nodes: readonly number[] }[],
  others: readonly Page[],
  hasValues: (page: Page) => boolean,
): Template {
  const pages = examples.map(({ page }) => page);
  const has = (page: Page, feature: string): boolean => featuresOf(page.tree).has(feature);
  const near = unique(examples.flatMap(({ page, nodes }) => featuresNear(page.tree, nodes)));
  const common = near.filter((feature) => share(pages, (page) => has(page, feature)) > 0.7);
  const sure = new Set(others.filter(hasValues));
  let landmarks = common.slice(0, MOST_LANDMARKS);
  const isMember = (page: Page): boolean =>
    sure.has(page) || share(landmarks, (feature) => has(page, feature)) > 0.55;
  for (let round = 0; round < 2; round++) {
    const inside = [...pages, ...others.filter(isMember)];
    const outside = others.filter((page) => !isMember(page));
    const usual = common.filter((feature) => share(inside, (page) => has(page, feature)) >= 0.75);
    const telling = usual.filter((feature) => share(outside, (page) => has(page, feature)) <= 0.5);
    landmarks = (telling.length >= 3 ? telling : usual).slice(0, MOST_LANDMARKS);
  }
  const members = others.filter(isMember);
  const counts = [...pages, ...members].map(
    (page) => landmarks.filter((feature) => has(page, feature)).length,
  );
  const atLeast = Math.min(Math.floor(landmarks.length * 0.55) + 1, ...counts);
  return { landmarks, atLeast, members };
}

/** The features of a page's content, those nearest to its values first. */
function featuresNear(tree: Tree, nodes: readonly number[]): string[] {
  const distances = new Int32Array(tree.nodes.length).fill(tree.nodes.length);
  for (const node of nodes) {
    for (const [steps, id] of lineage(tree, node).entries())
      distances[id] = Math.min(distances[id], steps);
  }
  const ids: number[] = [];
  for (let id = 1; id < tree.nodes.length; id++) {
    const element = tree.nodes[id];
    if (!isElement(element)) continue;
    const holdsValue = nodes.some((node) => holds(tree, id, node));
    distances[id] = Math.min(distances[id], distances[element.parent] + 1);
    if (FURNITURE.has(element.name) && !holdsValue) id = element.end - 1;
    else if (element.name !== 'body' && (element.attributes.class || !PHRASING.has(element.name)))
      ids.push(id);
  }
  // Any page has a `div > div`.
  const vagueness = (id: number): number => (featureAt(tree, id).includes('.') ? 0 : 3);
  return unique(
    sortedBy(ids, (id) => distances[id] + vagueness(id)).map((id) => featureAt(tree, id)),
  ).slice(0, MOST_LANDMARKS * 2);
}

/** The part of a layout's landmarks that a page has, or undefined if it has too few. */
export function landmarkShare(
  { tree }: Page,
  { landmarks = [], atLeast }: Layout,
  isExact: boolean,
): number | undefined {
  const needed = atLeast ?? landmarks.length / 2;
  let count = 0;
  for (const [place, css] of landmarks.entries()) {
    if ((!isExact && count >= needed) || count + landmarks.length - place < needed) break;
    if (selectorFor(css)(tree).length > 0) count++;
  }
  return count >= needed ? count / (landmarks.length || 1) : undefined;
}
