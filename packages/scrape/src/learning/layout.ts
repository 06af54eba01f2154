import { type Item, itemsAround } from '../locating/items.js';
import { isPart, type Spot } from '../locating/locate.js';
import { share, sortedBy, spread, unique } from '../page/lists.js';
import { itemsOf, type Scope, scopeOf } from '../page/nodes.js';
import { learnTemplate, pagesLike } from '../page/templates.js';
import { keyOf } from '../page/text.js';
import { findField, NO_NODE } from '../reading/find.js';
import { doubtAbout, pathAt } from '../reading/looks.js';
import type { Field, Layout, List, Page } from '../scraper.js';
import { type Lesson, learnField } from './field.js';

/** One row of an example page: for each field that it speaks of, the places of each value. */
export interface Sighting {
  readonly page: Page;
  readonly fields: ReadonlyMap<string, readonly (readonly Spot[])[]>;
}

interface LayoutOptions {
  readonly names: readonly string[];
  /** The fields that may have several values. */
  readonly many: ReadonlySet<string>;
  /** Unlabelled pages, of any template. */
  readonly others: readonly Page[];
  readonly list?: List;
  /** How many values a rule must give, out of those known. */
  support?(known: number): number;
}

const MOST_PAGES = 24;
const MOST_ITEMS = 60;

/** Fields that no rule fits are left out. */
export function learnLayout(sightings: readonly Sighting[], options: LayoutOptions): Layout {
  const { others, list } = options;
  const pages = unique(sightings.map(({ page }) => page));
  const guess = pagesLike(pages, others);
  let fields = learnFields(sightings, [...pages, ...spread(guess, MOST_PAGES)], options);
  const foundOn = (page: Page) => {
    const [item] = itemsOf(page, list ?? {}).filter((scope) =>
      Object.values(fields).some((field) => findField(field, scope).length > 0),
    );
    return Object.values(fields).map((field) => ({
      field,
      found: item && findField(field, field.ofPage ? scopeOf(page) : item)[0],
    }));
  };
  const examples = pages.map((page) => ({
    page,
    nodes: foundOn(page).flatMap(({ found }) =>
      found && found.node !== NO_NODE ? found.node : [],
    ),
  }));
  const hasValues = (page: Page): boolean => {
    const usual = foundOn(page).filter(
      ({ field: { seen }, found }) =>
        found &&
        !doubtAbout(page.tree, found, seen) &&
        (found.rule.label || pathAt(page.tree, found.node) === seen?.path),
    );
    const places = unique(usual.map(({ found }) => found?.node));
    return places.length > Math.max(1, Object.keys(fields).length / 2);
  };
  const { members, ...template } = learnTemplate(examples, others, hasValues);
  const gained = share(members, (page) => !guess.includes(page));
  if (gained + share(guess, (page) => !members.includes(page)) > 0.1) {
    fields = learnFields(sightings, [...pages, ...spread(members, MOST_PAGES)], options);
  }
  return { ...template, ...list, fields };
}

function learnFields(
  sightings: readonly Sighting[],
  pages: readonly Page[],
  options: LayoutOptions,
): Record<string, Field> {
  const { list } = options;
  const wholes = new Map(pages.map((page) => [page, scopeOf(page)]));
  const items = new Map(
    pages.map((page) => [page, list ? itemsOf(page, list) : [wholes.get(page) as Scope]]),
  );
  const placed = sightings.map((sighting) => ({
    sighting,
    item: itemFor(sighting, items.get(sighting.page) ?? []),
  }));
  const entries = options.names.flatMap((name): [string, Field][] => {
    const told = placed.flatMap(({ sighting: { page, fields }, item }) => {
      const values = fields.get(name);
      return values && item ? { page, item, values } : [];
    });
    const inItems = told.map(({ item, values }) => ({
      scope: item,
      values: values.map((spots) => spots.filter((spot) => isIn(item, spot))),
    }));
    const isWhole = ({ values }: Lesson): boolean => values.every((spots) => spots.length > 0);
    const valued = inItems.filter(({ values }) => values.length > 0);
    const ofPage = list !== undefined && share(valued, isWhole) < 0.5;
    const lessons = ofPage
      ? told.map(({ page, values }) => ({ scope: wholes.get(page) as Scope, values }))
      : inItems.filter(isWhole);
    const scopes = ofPage ? [...wholes.values()] : spread([...items.values()].flat(), MOST_ITEMS);
    const support = options.support?.(lessons.filter(({ values }) => values.length > 0).length);
    const many = options.many.has(name);
    const field = learnField(lessons, { field: name, many, scopes, support });
    return field ? [[name, { ...field, ...(ofPage && { ofPage }) }]] : [];
  });
  return Object.fromEntries(entries);
}

function isIn({ start, end }: Scope, { node }: Spot): boolean {
  return start === 0 || (node >= start && node < end);
}

function itemFor({ fields }: Sighting, items: readonly Scope[]): Scope | undefined {
  const values = [...fields.values()].flat();
  const worth = (item: Scope, spot: Spot): number =>
    isIn(item, spot) ? (isPart(spot) ? 1 : 1.1) : 0;
  const held = (item: Scope): number =>
    values.reduce((sum, spots) => sum + Math.max(0, ...spots.map((spot) => worth(item, spot))), 0);
  return sortedBy(items, (item) => -held(item))[0];
}

/** The list that rows are items of, and the fewest items that it has on their pages. */
export function findList(sightings: readonly Sighting[]): (List & { count: number }) | undefined {
  const options = sightings.map((sighting) => {
    const values = [...sighting.fields].filter(([, each]) => each.length > 0);
    const beside = sightings.filter(({ page }) => page === sighting.page);
    const firstKey = ({ fields }: Sighting, name: string): string =>
      keyOf(fields.get(name)?.[0]?.[0]?.text ?? '');
    // What all the rows of a page share may be its heading.
    const own = values.filter(([name]) =>
      beside.some((other) => firstKey(other, name) !== firstKey(sighting, name)),
    );
    const around = (fields: typeof values): Item[] =>
      itemsAround(
        sighting.page.tree,
        fields.flatMap(([, each]) => each),
      );
    const items = around(values);
    return items.length > 0 || own.length === values.length ? items : around(own);
  });
  const votes = ({ each }: Item): number =>
    unique(options.flatMap((items) => items.find((item) => item.each === each)?.node ?? [])).length;
  const chosen = options.flatMap((items) => sortedBy(items, (item) => -votes(item))[0] ?? []);
  if (chosen.length === 0 || chosen.length < sightings.length / 2) return undefined;
  const siblings = chosen.some((item) => item.siblings);
  const kinds = unique(chosen.filter((item) => item.siblings === siblings).map(({ each }) => each));
  // A row that lacks a field may have been found inside the others' kind of item.
  const isInside = (css: string): boolean =>
    kinds.some((outer) => css.includes(`${outer.split(' > ').slice(-2).join(' > ')} > `));
  const each = kinds.filter((css) => !isInside(css)).join(', ') || kinds[0];
  const count = Math.min(...chosen.map((item) => item.count));
  return { each, ...(siblings && { siblings }), count };
}
