import { costOfSpot, isPart, type Spot } from '../locating/locate.js';
import { cached, sortedBy } from '../page/lists.js';
import {
  commonAncestor,
  holds,
  lineage,
  nameAt,
  proseAt,
  type Scope,
  wordsBefore,
} from '../page/nodes.js';
import { type Costed, nearSelectors, selectorsFor } from '../page/selectors.js';
import { tidy, trimSeparators } from '../page/text.js';
import { ENDS_IN_COLON, nodesFor } from '../reading/find.js';
import { mentions } from '../reading/looks.js';
import type { Rule } from '../scraper.js';
import { patternsFor } from './patterns.js';

const MOST_RIVALS = 60;
const PLACES_FOR_PATTERNS = 8;

interface Label {
  readonly label: string;
  readonly labelIn: string;
  readonly up: number;
  /** It is the text just before the value, and close to it in the tree. */
  readonly isBeside: boolean;
  /** It is marked as a label, by a colon or by its element. */
  readonly isMarked: boolean;
  /** The part of the template's pages that have it. */
  readonly spread: number;
}

const LONGEST = 50;
const TEXTS_BACK = 12;
const LABEL_TAGS = new Set(['th', 'dt', 'label']);

const textsByScope = new WeakMap<Scope, Set<string>>();

export interface Proposing {
  readonly field: string;
  readonly many: boolean;
  /** The pages or items of the template. */
  readonly scopes: readonly Scope[];
}

/** Rules that lead to a spot, each with a cost that says how brittle it is. */
export function proposeRules(scope: Scope, spot: Spot, proposing: Proposing): Costed<Rule>[] {
  const { many, field } = proposing;
  const base = costOfSpot(scope.tree, spot, field);
  if (spot.data !== undefined) {
    return [
      [{ data: spot.data }, base],
      [{ data: spot.data, nth: -1 }, base + 3],
    ];
  }
  const read = spot.attribute === undefined ? {} : { attribute: spot.attribute };
  const places: Costed<Rule>[] = [];
  const crowds: Costed<Rule>[] = [];
  for (const [rule, cost] of waysTo(scope, spot.node, proposing)) {
    const nodes = nodesFor(rule, scope);
    const place = nodes.indexOf(spot.node);
    if (place === -1 || nodes.length > (many ? 1000 : MOST_RIVALS)) continue;
    const isAlone = nodes.length === 1 || rule.label !== undefined;
    if (many || place === 0) places.push([rule, cost + (isAlone || many ? 0 : 2)]);
    if (nodes.length === 1 && !many) continue;
    crowds.push([rule, cost + 1]);
    const costOfPlace = cost + (place === 0 ? 2 : 3) + Math.min(place, 20) / 5;
    if (many || place > 0) places.push([{ ...rule, nth: place + 1 }, costOfPlace]);
    if (place > 0 && place === nodes.length - 1) places.push([{ ...rule, nth: -1 }, cost + 4]);
  }
  const cheapest = (rules: Costed<Rule>[], count: number): Costed<Rule>[] =>
    sortedBy(rules, ([, cost]) => cost).slice(0, count);
  const rules = isPart(spot) ? [] : [...places];
  const hosts = [
    ...cheapest(places, PLACES_FOR_PATTERNS),
    ...cheapest(crowds, PLACES_FOR_PATTERNS / 2),
  ];
  for (const [pattern, patternCost] of patternsFor(spot, many)) {
    for (const [rule, cost] of hosts) rules.push([{ ...rule, pattern }, cost + patternCost]);
  }
  return rules.map(([rule, cost]) => [{ ...rule, ...read }, base + cost]);
}

function waysTo(scope: Scope, node: number, { field, scopes }: Proposing): Costed<Rule>[] {
  const { tree, roots } = scope;
  const root = roots.find((id) => holds(tree, id, node)) ?? 0;
  const ways = selectorsFor(tree, node, root).map(([css, cost]): Costed<Rule> => [{ css }, cost]);
  for (const { isBeside, isMarked, spread, ...label } of labelsOf(scope, node, scopes)) {
    const isNamed = mentions(label.label, field);
    // An unmarked text may be only a common value of the field before.
    const risk = 1.5 + (spread < 0.95 ? 1.5 : 0) + (/\d|(?:\s\S+){3}/.test(label.label) ? 3 : 0);
    const labelCost = (isBeside ? 0 : 2.5) + (isMarked ? -1 : isNamed ? 0.5 : risk);
    for (const [css, cost] of nearSelectors(tree, node))
      ways.push([{ ...label, css }, labelCost + cost]);
  }
  return ways;
}

/** The part of the scopes that have a text. A template's own words are in many. */
export function spreadOf(text: string, scopes: readonly Scope[]): number {
  const having = scopes.filter((scope) =>
    cached(textsByScope, scope, () => {
      const texts = new Set<string>();
      for (let id = scope.start; id < scope.end; id++) texts.add(proseAt(scope.tree, id).trim());
      return texts;
    }).has(text.trim()),
  );
  return having.length < 2 ? 0 : having.length / scopes.length;
}

/** The texts before a node that may be its label, the nearest first. */
export function labelsOf(scope: Scope, node: number, scopes: readonly Scope[]): Label[] {
  const { tree, start } = scope;
  const labels: Label[] = [];
  let at = node;
  for (let back = 0; back < TEXTS_BACK && labels.length < 2; back++) {
    at = wordsBefore(tree, at, start);
    if (at === -1) break;
    const text = proseAt(tree, at);
    const label = trimSeparators(tidy(text));
    if (label.length > LONGEST || !/\p{L}/u.test(label)) continue;
    const around = commonAncestor(tree, [at, node]);
    const above = lineage(tree, at).filter((id) => id > around);
    const names = above.map((id) => nameAt(tree, id));
    const isBeside =
      back === 0 && above.length <= 4 && !names.includes('tr') && !names.includes('a');
    const isTagged = isBeside && names.some((name) => LABEL_TAGS.has(name));
    const hasColon = ENDS_IN_COLON.test(text) || /^\s*[:：]/.test(proseAt(tree, at + 1));
    const spread = spreadOf(text, scopes);
    if (hasColon || spread >= (isTagged ? 0.05 : 0.3) || (isTagged && scopes.length < 3)) {
      const isMarked = hasColon || isTagged;
      labels.push({
        label,
        labelIn: nameAt(tree, at),
        up: above.length,
        isBeside,
        isMarked,
        spread,
      });
    }
  }
  return labels;
}
