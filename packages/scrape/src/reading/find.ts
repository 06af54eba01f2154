import { endOf, isElement, type Tree } from '@weblode/html-tree';
import { cached, remembered } from '../page/lists.js';
import {
  elementAt,
  holds,
  isText,
  lineage,
  nameAt,
  perTree,
  proseAt,
  type Scope,
  selectIn,
  selectorFor,
  textAt,
} from '../page/nodes.js';
import { dataOf } from '../page/structured.js';
import { hasWord, isOnlySeparators, labelPattern, tidy, trimSeparators } from '../page/text.js';
import type { Field, Page, Rule } from '../scraper.js';

export interface Found {
  readonly text: string;
  /** `NO_NODE` for structured data. */
  readonly node: number;
  /** What comes before it in the node's text, if a pattern cut it out. */
  readonly lead: string;
  readonly rule: Rule;
  /** How many matches it was chosen from. */
  readonly among: number;
  /** It was picked by its place among others like it, which a missing neighbour would shift. */
  readonly byPlace: boolean;
}

export const NO_NODE = -1;
export const ADDRESS_ATTRIBUTES = new Set(['href', 'src', 'data-src', 'poster', 'action']);
export const ENDS_IN_COLON = /[:：]\s*$/;

// A pattern may take time that grows with the square of the text.
const LONGEST_SEARCHED = 20_000;
const MOST_COUNTED = 4;

const patternFor = remembered((pattern) => new RegExp(pattern, 'dgsu'));
const baseOf = perTree((tree) => {
  const [base] = selectorFor('base[href]')(tree);
  return base === undefined ? '' : elementAt(tree, base).attributes.href;
});

export function findField({ rules, many }: Field, scope: Scope): Found[] {
  const found = new Map<string, Found>();
  for (const rule of rules) {
    for (const each of findByRule(rule, scope, Boolean(many)))
      if (!found.has(each.text)) found.set(each.text, each);
    if (!many && found.size > 0) break;
  }
  return [...found.values()];
}

export function findByRule(rule: Rule, scope: Scope, many = false): Found[] {
  const { data, nth, pattern } = rule;
  const texts = data === undefined ? undefined : (dataOf(scope.tree).get(data) ?? []);
  const all = texts ? [...texts.keys()] : nodesFor(rule, scope);
  // An empty match is a missing value: the next would be its neighbour's.
  const place = nth === undefined ? (many || pattern ? undefined : 0) : nth > 0 ? nth - 1 : nth;
  const chosen = place === undefined ? all : all.slice(place, place + 1 || undefined);
  const values: Pick<Found, 'text' | 'node' | 'lead'>[] = [];
  for (const at of chosen) {
    const whole = texts ? texts[at] : readNode(scope.page, at, rule.attribute);
    for (const [part, lead] of pattern ? partsOf(whole, pattern, many) : [[whole, '']]) {
      const text = rule.verbatim || rule.attribute ? part.trim() : trimSeparators(part);
      if (text !== '') values.push({ text, lead, node: texts ? NO_NODE : at });
    }
    if (!many && values.length >= MOST_COUNTED) break;
  }
  const among = place === undefined ? values.length : all.length;
  const byPlace =
    nth !== undefined ||
    /:(?:nth|last)-/.test(rule.css ?? '') ||
    (among > 1 && !many && !rule.label);
  return (many ? values : values.slice(0, 1)).map((value) => ({ ...value, rule, among, byPlace }));
}

function* partsOf(
  text: string,
  pattern: string,
  many: boolean,
): Generator<[part: string, lead: string]> {
  const expression = patternFor(pattern);
  expression.lastIndex = text.length > LONGEST_SEARCHED ? text.length : 0;
  for (let match = expression.exec(text); match?.[0]; match = many ? expression.exec(text) : null) {
    const [start, end] = match.indices?.[1] ?? [match.index, expression.lastIndex];
    yield [text.slice(start, end), text.slice(0, start)];
  }
}

/** The nodes that a rule's selector and label lead to. */
export function nodesFor(rule: Rule, scope: Scope): number[] {
  const { css, label, labelIn, up } = rule;
  return cached(scope.searches, `${css}\0${label}\0${labelIn}\0${up}`, () => search(rule, scope));
}

function search(rule: Rule, scope: Scope): number[] {
  const { css = '*', label, labelIn, up } = rule;
  const { tree } = scope;
  const withText = (ids: number[]): number[] =>
    css.includes('#text')
      ? ids.filter((id) => !isText(tree, id) || !isOnlySeparators(proseAt(tree, id)))
      : ids;
  if (label === undefined) return withText(selectIn(scope, css));
  for (const labelNode of findLabel(scope, label)) {
    if (labelIn && nameAt(tree, labelNode) !== labelIn) continue;
    const around = lineage(tree, labelNode, (up ?? 2) + 1).at(-1) as number;
    const matches = withText(selectorFor(css)(tree, around)).filter(
      (id) => id > labelNode && id < scope.end,
    );
    const end = nextLabel(tree, labelNode, matches);
    const nodes = matches.filter((id) => endOf(tree, id) <= end);
    if (nodes.length > 0) return nodes;
  }
  return [];
}

function findLabel({ tree, start, end, searches }: Scope, label: string): number[] {
  return cached(searches, `\0${label}`, () => {
    const pattern = labelPattern(label);
    const ids: number[] = [];
    for (let id = start; id < end; id++) {
      const node = tree.nodes[id];
      if (!isElement(node) && node.text.length >= label.length / 2 && pattern.test(node.text))
        ids.push(id);
    }
    return ids;
  });
}

/** Where the next text begins that is dressed as this label is. */
function nextLabel(tree: Tree, label: number, matches: readonly number[]): number {
  const dress = elementAt(tree, label);
  const hasColon = ENDS_IN_COLON.test(proseAt(tree, label));
  const end = matches.length === 0 ? 0 : endOf(tree, matches[matches.length - 1]);
  for (let id = label + 1; id < end; id++) {
    if (!isText(tree, id)) continue;
    const [element, text] = [elementAt(tree, id), proseAt(tree, id)];
    const isDressedAlike =
      element.name === dress.name && element.attributes.class === dress.attributes.class;
    if (!isDressedAlike || !hasWord(text)) continue;
    const isLabel = hasColon
      ? ENDS_IN_COLON.test(text)
      : element !== dress && !matches.some((match) => holds(tree, match, id));
    if (isLabel) return id;
  }
  return tree.nodes.length;
}

export function readNode(page: Page, id: number, attribute?: string): string {
  if (attribute === undefined) return textAt(page.tree, id);
  const { attributes } = elementAt(page.tree, id);
  const name = Object.keys(attributes).find((key) => key.toLowerCase() === attribute.toLowerCase());
  const value = name === undefined ? '' : attributes[name].trim();
  return value && ADDRESS_ATTRIBUTES.has(attribute) ? resolveLink(page, value) : tidy(value);
}

/** Makes an address absolute. On a page that is a file, a relative one becomes a path. */
export function resolveLink({ id, tree }: Page, address: string): string {
  const isPath = id.startsWith('/');
  try {
    const own = isPath ? `file://${id.replace(/[%#?]/g, encodeURIComponent)}` : id;
    const url = new URL(address, new URL(baseOf(tree), own));
    return isPath && url.protocol === 'file:' && !url.host
      ? decodeURIComponent(url.pathname) + url.search + url.hash
      : url.href;
  } catch {
    return address;
  }
}
