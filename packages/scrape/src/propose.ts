import { nodesFor } from './find.js';
import { labelsOf } from './labels.js';
import { sortedBy } from './lists.js';
import { costOfSpot, isPart, type Spot } from './locate.js';
import { mentions } from './looks.js';
import { holds } from './nodes.js';
import { type Costed, patternsFor } from './patterns.js';
import type { Scope } from './scope.js';
import type { Rule } from './scraper.js';
import { nearSelectors, selectorsFor } from './selectors.js';

const MOST_RIVALS = 60;
const PLACES_FOR_PATTERNS = 8;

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
    if (many || place > 0)
      places.push([
        { ...rule, nth: place + 1 },
        cost + (place === 0 ? 2 : 3) + Math.min(place, 20) / 5,
      ]);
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
