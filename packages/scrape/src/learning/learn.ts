import { ScrapeError } from '../errors.js';
import { costOfSpot, isPart, locate, nearestText, type Spot } from '../locating/locate.js';
import { locateTyped } from '../locating/same-value.js';
import { sortedBy, unique } from '../page/lists.js';
import { isWithin, itemsOf, scopeOf } from '../page/nodes.js';
import { groupByTemplate, pagesLike } from '../page/templates.js';
import { fold, keyOf } from '../page/text.js';
import { checkSelector } from '../parse.js';
import {
  FORMAT,
  fieldNames,
  type List,
  type Page,
  type Row,
  type Scraper,
  valuesIn,
} from '../scraper.js';
import { findList, learnLayout, type Sighting } from './layout.js';
import { labelsOf } from './propose.js';

/**
 * Some of the values on a page. Several examples with one page are items of a list. Null or an
 * empty array says that a field has no value there; a field left out says nothing.
 */
export interface Example {
  readonly page: Page;
  readonly fields: Row;
}

export interface LearnOptions {
  /** Unlabelled pages of the site, which choose among the rules that fit. A few dozen are enough. */
  readonly others?: readonly Page[];
  /** Whether each page gives a row, or each item of a list. Default: as the examples suggest. */
  readonly per?: 'page' | 'item';
  /** Selects the items of the list, in place of learning that. */
  readonly each?: string;
}

/**
 * Learns rules that give the examples, and the same fields from pages like theirs.
 *
 * @throws {ScrapeError} `example-not-found`, `no-rule-fits` or `invalid-selector`.
 */
export function learnScraper(examples: readonly Example[], options: LearnOptions = {}): Scraper {
  const pages = new Map(examples.map(({ page }) => [page.id, page]));
  const others = (options.others ?? []).filter(({ id }) => !pages.has(id));
  const names = unique(examples.flatMap(({ fields }) => Object.keys(fields)));
  const many = new Set(
    names.filter((name) => examples.some(({ fields }) => Array.isArray(fields[name]))),
  );
  const sightings = examples.map(({ page, fields }) => sight(pages.get(page.id) as Page, fields));
  const layouts = groupByTemplate(sightings, ({ page }) => page, 0.5).map((group) => {
    const list = listFor(group, { ...options, others }, many.size === names.length);
    return learnLayout(group, { names, many, others, list });
  });
  const learned = layouts.filter(({ fields }) => Object.keys(fields).length > 0);
  const scraper: Scraper = { format: FORMAT, layouts: learned };
  const missed = names.find((name) => !fieldNames(scraper).includes(name));
  if (missed === undefined && names.length > 0) return scraper;
  throw new ScrapeError(
    'no-rule-fits',
    examples.some(({ fields }) => valuesIn(fields[missed ?? '']).length > 0)
      ? `No rule gives the examples of ${missed}. Check that they are the same field, or give a selector for it.`
      : `No example has a value${missed ? ` for ${missed}` : ''}. Give one from a page that has it.`,
  );
}

function sight(page: Page, row: Row): Sighting {
  const scope = scopeOf(page);
  const spotsOf = (name: string, value: string): Spot[] => {
    const spots = locateTyped(scope, value);
    if (spots.length > 0) return spots;
    const nearest = nearestText(page.tree, value);
    const hint =
      nearest.likeness > 0
        ? `The nearest text is "${nearest.text.slice(0, 200)}".`
        : 'Nothing there is like it.';
    throw new ScrapeError(
      'example-not-found',
      `The ${name} "${value}" is not on ${page.id}. ${hint}`,
    );
  };
  const fields = Object.entries(row).map(([name, value]): [string, Spot[][]] => {
    const texts = valuesIn(value).filter((text) => text.trim() !== '');
    return [name, texts.map((text) => spotsOf(name, text))];
  });
  return { page, fields: new Map(fields) };
}

function listFor(
  sightings: readonly Sighting[],
  { per, each, others = [] }: LearnOptions,
  isAllArrays: boolean,
): List | undefined {
  const [{ page }] = sightings;
  if (each !== undefined) {
    if (itemsOf(page, { each: checkSelector(each) }).length > 0) return { each };
    throw new ScrapeError('no-rule-fits', `Nothing on ${page.id} matches "${each}".`);
  }
  const pages = unique(sightings.map((sighting) => sighting.page));
  const isList = per === 'item' || pages.length < sightings.length;
  if (per === 'page' || (!isList && (isAllArrays || sightings.some(isAboutItsPage))))
    return undefined;
  const found = findList(sightings);
  if (!found) {
    if (!isList) return undefined;
    throw new ScrapeError(
      'no-rule-fits',
      `The examples are not items of a list on ${page.id}. Give one row for each page, or a selector for the items.`,
    );
  }
  const { count, ...list } = found;
  if (isList) return list;
  const values =
    sightings.flatMap(({ fields }) => [...fields.values()].flat()).length / sightings.length;
  // One value says little: it must be a link or in a proper list, with no label of its own.
  const isProper = pages.length === 1 && !/(?:^| )(?:p|div|span)$/.test(list.each ?? '');
  const isLong = values > 1 ? count >= 2 : count >= 3 && isProper;
  return isLong && !sightings.every((each) => isLabelled(each, pages, others, list))
    ? list
    : undefined;
}

/** Whether a value is the page's own heading or title. */
function isAboutItsPage({ page: { tree }, fields }: Sighting): boolean {
  const isTitle = (spot: Spot): boolean =>
    spot.node > 0 &&
    !spot.attribute &&
    (!isPart(spot) ||
      (spot.text.length > 3 && spot.before === '' && /^\s*[-–—|:·(]/.test(spot.after))) &&
    isWithin(tree, spot.node, 4, /^(?:h1|title)$/);
  return [...fields.values()].flat(2).some(isTitle);
}

/** Whether a value has a label that the other items lack, as in a table of one thing's properties. */
function isLabelled(
  { page, fields }: Sighting,
  pages: readonly Page[],
  others: readonly Page[],
  list: List,
): boolean {
  const scopes = [...pages, ...pagesLike(pages, others)].map((each) => scopeOf(each));
  const items = itemsOf(page, list);
  return [...fields].some(([name, [spots = []]]) => {
    const placed = spots.filter(({ node }) => node > 0);
    const [spot] = sortedBy(placed, (each) => costOfSpot(page.tree, each, name));
    const label =
      spot &&
      labelsOf(scopes[pages.indexOf(page)], spot.node, scopes).find(({ isBeside }) => isBeside);
    if (!label) return false;
    const isOwn = items.filter((item) => locate(item, label.label).length > 0).length;
    const isValue = [...fields.values()].flat(2).some(({ text }) => text === label.label);
    const isCell = fields.size === 1 && /(?:^| )(?:dd|td)\b[^ ]*$/.test(list.each ?? '');
    return !isValue && (isOwn === 1 || (isOwn === 0 && label.isMarked && isCell));
  });
}

function allValuesIn(row: Row): string[] {
  return Object.values(row).flatMap(valuesIn);
}

/** How many of each row's values a text has. It is quick, for choosing the pages to look at closely. */
export function countValues(text: string, rows: readonly Row[]): number[] {
  const folded = fold(text);
  return rows.map(
    (row) => allValuesIn(row).filter((value) => folded.includes(keyOf(value))).length,
  );
}

/** The page that has most of a row's values. A page about them comes before one that lists them. */
export function likeliestPage(
  row: Row,
  pages: readonly Page[],
): { page: Page; hasAll: boolean; rating: number } | undefined {
  const rated = pages.map((page) => {
    const values = allValuesIn(row).map((value) => locateTyped(scopeOf(page), value));
    const found = values.filter((spots) => spots.length > 0).length;
    const whole =
      values.filter((spots) => spots.some((spot) => !isPart(spot))).length / (values.length + 1);
    const isOwn = isAboutItsPage({ page, fields: new Map([['', values]]) });
    // A page with none of the values is rated by its nearest text, for the error to show.
    const [first = ''] = allValuesIn(row);
    const rating =
      found > 0 ? found * 2 + Number(isOwn) + whole : nearestText(page.tree, first).likeness;
    return { page, hasAll: found === values.length, rating };
  });
  return sortedBy(rated, ({ rating }) => -rating)[0];
}
