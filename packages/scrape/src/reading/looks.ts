// How a value looks and where it stands: what tells a rule's right answers from its wrong ones
// on pages that nobody has labelled.

import { isBlock, type Tree } from '@weblode/html-tree';
import { remembered } from '../page/lists.js';
import {
  classesOf,
  elementAt,
  isText,
  lineage,
  nameAt,
  proseAt,
  wordsBefore,
} from '../page/nodes.js';
import {
  bigramsOf,
  hasWord,
  labelPattern,
  overlap,
  tidy,
  trimSeparators,
  wordsOf,
} from '../page/text.js';
import type { Look } from '../scraper.js';
import { type Found, NO_NODE } from './find.js';

const LEVELS = 4;

const shapeOf = remembered((text) => {
  const signs = text
    .replace(/\p{N}+(?:[.,]\p{N}+)*/gu, '9')
    .replace(/[\p{L}\p{M}]+(?:[\s'’.,&-]+[\p{L}\p{M}]+)*/gu, 'a')
    .replace(/\s+/g, '');
  const count = (kind: RegExp): number => text.match(kind)?.length ?? 0;
  const digits = count(/\p{N}/gu);
  return {
    signs: bigramsOf(signs),
    digits: digits / (digits + count(/\p{L}/gu) || 1),
    size: Math.log(text.length + 3),
  };
});

/** From 0 to 1. Two prices, two dates or two names come near 1; a price and a name, near 0. */
export function shapeLikeness(text: string, others: readonly string[]): number {
  const a = shapeOf(text.slice(0, 200));
  let best = 0;
  for (const other of others) {
    const b = shapeOf(other.slice(0, 200));
    const size = Math.max(0, 1 - Math.abs(a.size - b.size) / 2);
    const likeness =
      0.35 * overlap(a.signs, b.signs) + 0.4 * (1 - Math.abs(a.digits - b.digits)) + 0.25 * size;
    const isOtherKind = Math.min(a.digits, b.digits) === 0 && Math.max(a.digits, b.digits) >= 0.25;
    best = Math.max(best, Math.min(isOtherKind ? 0.2 : 1, (likeness - 0.25) / 0.45));
  }
  return best;
}

export function pathAt(tree: Tree, id: number): string {
  if (id === NO_NODE) return '';
  return lineage(tree, isText(tree, id) ? tree.nodes[id].parent : id, LEVELS)
    .map((at) => [nameAt(tree, at), ...classesOf(elementAt(tree, at)).slice(0, 2)].join('.'))
    .reverse()
    .join(' > ');
}

const stepsOf = remembered(
  (path) =>
    new Set(
      path
        .split(' > ')
        .reverse()
        .flatMap((step, level) => step.split('.').map((name) => level + name)),
    ),
);

export function pathLikeness(a: string, b: string): number {
  return a === b ? 1 : overlap(stepsOf(a), stepsOf(b));
}

export function textBefore(tree: Tree, id: number): string {
  const before = wordsBefore(tree, id);
  return before === -1 ? '' : trimSeparators(tidy(proseAt(tree, before)));
}

/** The label that a value follows within one text, as in "Price: 12.50". */
export function inlineLabel({ lead }: Found): string | undefined {
  return /(\p{L}[\p{L}\p{M} ]*)[:：]\P{L}{0,3}$/u.exec(lead.slice(-50))?.[1].trim();
}

export function hasLabel(tree: Tree, found: Found, label: string | undefined): boolean {
  if (label === undefined || found.rule.label !== undefined || found.node === NO_NODE) return true;
  return labelPattern(label).test(inlineLabel(found) ?? textBefore(tree, found.node));
}

/** Whether a text node is followed by more of the same sentence, in a link or some emphasis. */
export function runsOn(tree: Tree, id: number): boolean {
  if (id === NO_NODE || !isText(tree, id) || tree.nodes[id + 1]?.parent !== tree.nodes[id].parent)
    return false;
  const { name } = elementAt(tree, id + 1);
  return (
    name !== 'br' && !isBlock(name) && id + 2 < tree.nodes.length && hasWord(proseAt(tree, id + 2))
  );
}

/** Whether some markup or label uses a word of a field's name. */
export function mentions(text: string, field: string): boolean {
  const split = (name: string): string[] =>
    wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).map((word) => word.replace(/s$/, ''));
  const words = split(text);
  return split(field).some(
    (name) =>
      name.length > 1 &&
      words.some((word) => word === name || (name.length > 3 && word.includes(name))),
  );
}

/** Why a value is not like the examples, if it is not. */
export function doubtAbout(tree: Tree, found: Found, seen: Look | undefined): string | undefined {
  if (!seen) return undefined;
  if (found.byPlace && !hasLabel(tree, found, seen.label)) return `does not follow "${seen.label}"`;
  return shapeLikeness(found.text, seen.values) < 0.5 ? 'is unlike the examples' : undefined;
}
