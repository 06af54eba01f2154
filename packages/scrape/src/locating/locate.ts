import { isElement, isHidden, type Tree } from '@weblode/html-tree';
import { sortedBy } from '../page/lists.js';
import {
  commonAncestor,
  elementAt,
  isText,
  lineage,
  perTree,
  proseAt,
  type Scope,
  textAt,
} from '../page/nodes.js';
import { dataOf } from '../page/structured.js';
import { bigramsOf, fold, keyOf, overlap, tidy, trimSeparators, wordsOf } from '../page/text.js';
import { ADDRESS_ATTRIBUTES, NO_NODE, readNode, resolveLink } from '../reading/find.js';
import { mentions, textBefore } from '../reading/looks.js';

/** A place where a value is written. */
export interface Spot {
  readonly node: number;
  readonly attribute?: string;
  readonly data?: string;
  /** The value as the page has it. */
  readonly text: string;
  /** The rest of the node's text, if the value is only a part. */
  readonly before: string;
  readonly after: string;
}

const MOST_OCCURRENCES = 200;
const LONGEST_HOST = 2000;
const NOT_VALUES = /^(?:class|style|on.*|width|height|colspan|rowspan|tabindex|type|rel|name)$/;
const NAMING = ['class', 'id', 'itemprop', 'name', 'property'];
const ASIDES = new Set(['nav', 'aside', 'footer', 'option', 'del', 's', 'strike']);

/** All of a page's text, folded and joined, so that a value is found across elements. */
const foldedTextOf = perTree((tree) => {
  const nodes: number[] = [];
  const ends: number[] = [];
  let text = '';
  for (let id = 0; id < tree.nodes.length; id++) {
    const folded = fold(proseAt(tree, id));
    if (folded === '') continue;
    text += folded;
    nodes.push(id);
    ends.push(text.length);
  }
  return { text, nodes, ends };
});

/** Every place in a scope that has a value, however it was typed. */
export function locate(scope: Scope, value: string): Spot[] {
  const key = keyOf(value);
  if (key === '') return [];
  const spots = [...inText(scope, key), ...inAttributes(scope, value, key)];
  for (const [data, texts] of scope.start === 0 ? dataOf(scope.tree) : []) {
    const text = texts.find((each) => keyOf(each) === key);
    if (text) spots.push({ node: NO_NODE, data, text, before: '', after: '' });
  }
  return spots;
}

function inText({ tree, start, end }: Scope, key: string): Spot[] {
  const { text, nodes, ends } = foldedTextOf(tree);
  const spots = new Map<number, Spot>();
  let [first, parts] = [0, 0];
  for (let at = text.indexOf(key); at !== -1; at = text.indexOf(key, at + 1)) {
    while (ends[first] <= at) first++;
    let last = first;
    while (ends[last] < at + key.length) last++;
    if (nodes[first] < start || nodes[last] >= end) continue;
    const isWhole = ends[last] - (ends[first - 1] ?? 0) <= key.length + 2;
    if (!isWhole && parts++ > MOST_OCCURRENCES) continue;
    let inner: Spot | undefined;
    for (const node of lineage(tree, commonAncestor(tree, [nodes[first], nodes[last]]), 5)) {
      const isLarge = !isText(tree, node) && elementAt(tree, node).end - node > key.length + 60;
      if (node < start || spots.has(node) || isLarge) break;
      const spot = spotIn(textAt(tree, node), key, node);
      // An element of its own marks a value better than any pattern in a longer text.
      if (!spot || (inner && !isText(tree, inner.node) && restOf(spot) !== restOf(inner))) break;
      spots.set(node, spot);
      inner = spot;
    }
  }
  return [...spots.values()];
}

function inAttributes({ page, tree, start, end }: Scope, value: string, key: string): Spot[] {
  const spots: Spot[] = [];
  const link = resolveLink(page, value.trim());
  const tail = link.slice(link.search(/[\w.-]*\/?$/));
  for (let node = start; node < end && spots.length < MOST_OCCURRENCES; node++) {
    const element = tree.nodes[node];
    if (!isElement(element)) continue;
    for (const attribute in element.attributes) {
      const raw = element.attributes[attribute];
      const isLink =
        ADDRESS_ATTRIBUTES.has(attribute) &&
        raw.includes(tail) &&
        readNode(page, node, attribute) === link;
      const mayHold = raw.length >= key.length / 2 && !NOT_VALUES.test(attribute);
      if (isLink) spots.push({ node, attribute, text: link, before: '', after: '' });
      else if (mayHold && fold(raw).includes(key)) {
        const spot = spotIn(readNode(page, node, attribute), key, node);
        if (spot) spots.push({ ...spot, attribute });
      }
    }
  }
  return spots;
}

/** Finds a value in a text, where it cuts no word and no number in two. */
export function spotIn(host: string, key: string, node: number): Spot | undefined {
  if (keyOf(host) === key) return { node, text: trimSeparators(host), before: '', after: '' };
  if (host.length > key.length + LONGEST_HOST) return undefined;
  let folded = '';
  const ranges: [number, number][] = [];
  for (const { 0: letter, index } of host.matchAll(/\S\p{M}*/gu)) {
    folded += fold(letter);
    while (ranges.length < folded.length) ranges.push([index, index + letter.length]);
  }
  for (let at = folded.indexOf(key); at !== -1; at = folded.indexOf(key, at + 1)) {
    const [from, to] = [ranges[at][0], ranges[at + key.length - 1][1]];
    if (!isBoundary(host, from) || !isBoundary(host, to)) continue;
    return { node, text: host.slice(from, to), before: host.slice(0, from), after: host.slice(to) };
  }
  return undefined;
}

function isBoundary(text: string, at: number): boolean {
  const joint = `${text.slice(Math.max(0, at - 2), at)}\0${text.slice(at, at + 2)}`;
  // Scripts without case, Chinese and Japanese among them, may have no spaces between words.
  return !/\p{LC}\0\p{LC}|\d[.,]?\0\d|\d\0[.,]\d/u.test(joint);
}

function restOf({ before, after }: Spot): string {
  return before + after;
}

export function isPart(spot: Spot): boolean {
  return restOf(spot) !== '';
}

/** How unlikely it is, of all the places with a field's value, that this one was meant. */
export function costOfSpot(tree: Tree, spot: Spot, field: string): number {
  if (spot.data !== undefined) return mentions(spot.data, field) ? 0 : 4;
  const around = lineage(tree, spot.node)
    .filter((id) => !isText(tree, id))
    .map((id) => elementAt(tree, id));
  const near = around.slice(0, 3);
  const names = near.flatMap(({ attributes }) => NAMING.map((name) => attributes[name]));
  const label = (spot.before || textBefore(tree, spot.node)).slice(-40);
  return (
    (isPart(spot) ? 6 : 0) +
    (restOf(spot).includes('\n') ? 2 : 0) +
    (spot.attribute ? 4 : 0) +
    (around.some(isHidden) ? 3 : 0) +
    (around.some(({ name }) => ASIDES.has(name)) ? 4 : 0) +
    (near.some(({ name }) => name === 'a') ? 0.5 : 0) +
    (near.some(({ name }) => name === 'h1') ? -3 : 0) +
    (mentions(`${names.join(' ')} ${label}`, field) ? -4 : 0) +
    (wordsOf(label).join() === wordsOf(field).join() ? -6 : 0)
  );
}

/** The text on a page that is most like a value that it lacks. */
export function nearestText(tree: Tree, value: string): { text: string; likeness: number } {
  const wanted = bigramsOf(keyOf(value));
  const texts = new Set<string>();
  for (const id of foldedTextOf(tree).nodes) {
    const { parent } = tree.nodes[id];
    texts.add(textAt(tree, id));
    if (elementAt(tree, id).end - parent < 12) texts.add(tidy(textAt(tree, parent)));
  }
  const scored = Array.from(texts, (text) => ({
    text,
    likeness: overlap(wanted, bigramsOf(keyOf(text.slice(0, 500)))),
  }));
  return sortedBy(scored, ({ likeness }) => -likeness)[0] ?? { text: '', likeness: 0 };
}
