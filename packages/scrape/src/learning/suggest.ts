import { type ElementNode, isBlock, isHidden, type Tree, walk } from '@weblode/html-tree';
import { ScrapeError } from '../errors.js';
import { itemsAround } from '../locating/items.js';
import { locate, type Spot } from '../locating/locate.js';
import { mean, share, sortedBy, spread, unique } from '../page/lists.js';
import {
  classesOf,
  elementAt,
  holds,
  isWithin,
  itemsOf,
  lineage,
  nameAt,
  proseAt,
  type Scope,
  scopeOf,
  textAt,
} from '../page/nodes.js';
import { unusedName } from '../page/tables.js';
import { groupByTemplate, learnTemplate, pageLikeness } from '../page/templates.js';
import { hasWord, trimSeparators, wordsOf } from '../page/text.js';
import { type Found, findField } from '../reading/find.js';
import { type Field, FORMAT, type List, type Page, type Scraper } from '../scraper.js';
import { learnField } from './field.js';
import { labelsOf, spreadOf } from './propose.js';

const MOST_COLUMNS = 20;
const MOST_TRIED = 60;
const MOST_SCOPES = 16;
const FURNITURE = new Set(['nav', 'footer', 'aside', 'select', 'button', 'svg']);

/**
 * A scraper for the commonest template among some pages. Its columns are the texts that differ
 * from page to page, or from item to item of a listing, named after their labels or their markup.
 *
 * @throws {ScrapeError} `no-rule-fits` if nothing differs.
 */
export function suggestScraper(pages: readonly Page[]): Scraper {
  const groups = groupByTemplate(pages, (page) => page, 0.65);
  const [group = []] = sortedBy(groups, ({ length }) => -length);
  const members = spread(group, MOST_SCOPES);
  const likeness = (page: Page): number => mean(members.map((other) => pageLikeness(page, other)));
  const [typical] = sortedBy(members, (page) => -likeness(page));
  const list = typical && listOn(typical, members);
  const all = members.flatMap((page) => itemsOf(page, list ?? {}));
  const scopes = spread(all, MOST_SCOPES * (list ? 3 : 1));
  const samples = list
    ? sortedBy(scopes, ({ start, end }) => start - end)
    : sortedBy(scopes, ({ page }) => Number(page !== typical));
  const fields = columnsOf(samples.slice(0, 3), scopes);
  if (fields.size === 0) {
    throw new ScrapeError(
      'no-rule-fits',
      'No columns were found. That needs two pages of one template, or a page with a list.',
    );
  }
  const nodes = [...fields.values()].flatMap((field) =>
    findField(field, samples[0]).map(({ node }) => node),
  );
  const { page } = samples[0];
  const others = pages.filter((other) => other !== page);
  const { landmarks, atLeast } = learnTemplate([{ page, nodes }], others, (it) =>
    group.includes(it),
  );
  const layout = { landmarks, atLeast, ...list, fields: Object.fromEntries(fields) };
  return { format: FORMAT, layouts: [layout] };
}

/** The visible texts of a scope that are not its template's own words. */
function varyingTexts(scope: Scope, scopes: readonly Scope[]): number[] {
  const ids: number[] = [];
  const start = (element: ElementNode): boolean =>
    !isHidden(element) && !FURNITURE.has(element.name);
  function text(text: string, id: number): void {
    if (hasWord(text) && spreadOf(text, scopes) < 0.9 && !/:\s*$/.test(text)) ids.push(id);
  }
  for (const root of scope.roots) walk(scope.tree, { start, text }, root);
  return ids;
}

/** The list that holds most of what a page has of its own, if there is one. */
function listOn(page: Page, members: readonly Page[]): List | undefined {
  const scopes = members.map((each) => scopeOf(each));
  const ids = varyingTexts(scopes[members.indexOf(page)], scopes);
  const spots = (id: number): Spot[] => [{ node: id, text: '', before: '', after: '' }];
  const items = spread(ids, 12).flatMap((id) => itemsAround(page.tree, [spots(id)]));
  const opensWithLabel = (item: Scope): boolean =>
    spreadOf(proseAt(page.tree, varyingTexts(item, [])[0] ?? 0), scopes) > 0.4;
  const kinds = unique(items.filter(({ count }) => count >= 3).map(({ each }) => each));
  const lists = kinds.map((each) => {
    const found = itemsOf(page, { each });
    const isProperties = members.length > 2 && share(found, opensWithLabel) >= 0.4;
    const held = ids.filter((id) => found.some(({ start }) => holds(page.tree, start, id)));
    return { each, held: isProperties || /(?:^| )p$/.test(each) ? 0 : held.length };
  });
  const [best] = sortedBy(lists, ({ held }) => -held);
  return best?.held > ids.length * 0.6 ? { each: best.each } : undefined;
}

function columnsOf(samples: readonly Scope[], scopes: readonly Scope[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  const columns: (string | undefined)[][] = [];
  const texts = samples.flatMap((scope) =>
    varyingTexts(scope, scopes).map((id) => {
      const node = wholeValueAt(scope, id);
      const label = labelsOf(scope, node, scopes).find(
        ({ isBeside, isMarked, spread }) => isBeside && (isMarked || spread >= 0.6),
      )?.label;
      const rank = isWithin(scope.tree, id, 3, /^h[12]$/) ? 0 : label ? 1 : 2;
      return { scope, node, label, rank };
    }),
  );
  let tried = 0;
  for (const { scope, node, label } of sortedBy(texts, ({ rank }) => rank)) {
    const whole = textAt(scope.tree, node);
    const isHere = (found: Found): boolean =>
      Math.abs(found.node - node) <= 1 && whole.includes(found.text);
    const isTaken = [...fields.values()].some((field) => findField(field, scope).some(isHere));
    const isLabel =
      !label &&
      spreadOf(whole, scopes) > 0.3 &&
      texts.some((other) => other.label === trimSeparators(whole));
    if (isTaken || isLabel) continue;
    if (tried++ === MOST_TRIED || fields.size === MOST_COLUMNS) break;
    const [, inline, text] = /^(?:(\p{L}[\p{L} ]{0,24}):\s+)?(.*)$/su.exec(whole) as string[];
    const isInline =
      inline !== undefined && share(scopes, (other) => locate(other, `${inline}: `).length) > 0.5;
    const spots = locate(scope, isInline ? text : whole).filter(
      (spot) =>
        !spot.attribute && (Math.abs(spot.node - node) <= 2 || holds(scope.tree, node, spot.node)),
    );
    const name = wordsOf((isInline ? inline : label) ?? markupName(scope.tree, node)).join('_');
    const field = learnField([{ scope, values: [spots] }], { field: name, many: false, scopes });
    const found = scopes.map((other) => field && findField(field, other)[0]);
    const column = found.map((each) => each?.text);
    const isNew = columns.every(
      (other) => share([...column.keys()], (at) => column[at] === other[at]) < 0.8,
    );
    const isSound = label
      ? share(found, Boolean) >= 0.2
      : share(found, Boolean) >= 0.5 && (scope.start > 0 || !found.some((each) => each?.byPlace));
    if (!field || !isNew || !isSound || unique(column.filter(Boolean)).length < 2) continue;
    columns.push(column);
    fields.set(unusedName(name, fields), field);
  }
  return fields;
}

/** A sentence with a link or emphasis in it is one value. */
function wholeValueAt({ tree, start }: Scope, id: number): number {
  const block = lineage(tree, id).find((at) => at < id && isBlock(nameAt(tree, at))) ?? 0;
  const { name, end } = elementAt(tree, block);
  if (block < start || !/^(?:p|h\d)$/.test(name) || end - block >= 40) return id;
  const text = textAt(tree, block);
  const isSentence = !text.includes('\n') && text.split(': ').length <= 2;
  return isSentence && classesOf(elementAt(tree, id)).length === 0 ? block : id;
}

function markupName(tree: Tree, node: number): string {
  for (const element of lineage(tree, node, 4).map((id) => elementAt(tree, id))) {
    if (element.name === 'h1') return 'title';
    const { itemprop, id } = element.attributes;
    const name = [itemprop, ...classesOf(element), id].find(
      (each) => each && /^[a-z_-]{3,}$/i.test(each),
    );
    if (name) return name.replace(/([a-z])([A-Z])/g, '$1 $2');
    if (/^h\d$/.test(element.name)) return 'heading';
  }
  return 'text';
}
