import { mean, sortedBy } from '../page/lists.js';
import { itemsOf, type Scope, scopeOf } from '../page/nodes.js';
import { landmarkShare } from '../page/templates.js';
import {
  type Field,
  fieldNames,
  type Layout,
  type Page,
  type Row,
  type Scraper,
  type Value,
} from '../scraper.js';
import { type Found, findByRule, findField } from './find.js';
import { doubtAbout, hasLabel, pathAt, pathLikeness } from './looks.js';

/** What a layout finds on a page: for each row, by field. */
export interface Reading {
  readonly layout: Layout;
  readonly rows: readonly ReadonlyMap<string, readonly Found[]>[];
}

export interface Doubt {
  field: string;
  value: string | null;
  /** Ends a sentence that starts with the value. */
  reason: string;
}

/**
 * The rows of a page: one, or one for each item of its list, or none if it has another template.
 * Every row has every field.
 */
export function scrapePage(scraper: Scraper, page: Page): Row[] {
  return rowsOf(scraper, readingsOf(scraper, page)[0]);
}

/** The readings of the layouts that fit a page, the best first. */
export function readingsOf({ layouts }: Scraper, page: Page): Reading[] {
  const fitting = layouts.flatMap((layout) => {
    const landmarks = landmarkShare(page, layout, layouts.length > 1);
    const reading = landmarks === undefined ? undefined : readBy(layout, page);
    if (reading?.rows.length) return { reading, landmarks: landmarks as number };
    // A page with no value at all has a row only if it is plainly of the template.
    const isPlain = reading && !layout.each && (landmarkShare(page, layout, true) ?? 0) >= 0.8;
    return isPlain ? { reading: { layout, rows: [new Map()] }, landmarks: 0 } : [];
  });
  const rank = ({ reading, landmarks }: (typeof fitting)[number]): number =>
    -landmarks - familiarity(page, reading);
  return (fitting.length > 1 ? sortedBy(fitting, rank) : fitting).map(({ reading }) => reading);
}

export function readBy(layout: Layout, page: Page): Reading {
  const fields = Object.entries(layout.fields);
  const ofPage = new Map(
    fields.map(([name, field]) => [name, field.ofPage && findField(field, scopeOf(page))]),
  );
  const rowOf = (item: Scope): Map<string, Found[]> =>
    new Map(fields.map(([name, field]) => [name, ofPage.get(name) || findField(field, item)]));
  const rows = itemsOf(page, layout)
    .map(rowOf)
    .filter((row) => fields.some(([name, field]) => !field.ofPage && row.get(name)?.length));
  return { layout, rows };
}

function familiarity({ tree }: Page, { layout, rows }: Reading): number {
  return mean(
    Object.entries(layout.fields).map(([name, { seen }]) => {
      const [found] = rows[0].get(name) ?? [];
      if (!found || !seen) return found ? 1 : 0;
      const place =
        Number(hasLabel(tree, found, seen.label)) +
        pathLikeness(seen.path, pathAt(tree, found.node));
      return doubtAbout(tree, found, seen) ? place - 2 : place;
    }),
  );
}

export function rowsOf(scraper: Scraper, reading: Reading | undefined): Row[] {
  if (!reading) return [];
  const names = fieldNames(scraper);
  function cellOf(name: string, found: readonly Found[] = []): Value {
    const texts = found.map(({ text }) => text);
    if (texts.length === 0) return null;
    return texts.length > 1 || reading?.layout.fields[name].many === true ? texts : texts[0];
  }
  return reading.rows.map((row) =>
    Object.fromEntries(names.map((name) => [name, cellOf(name, row.get(name))])),
  );
}

export function doubtsIn(page: Page, { layout, rows }: Reading): Doubt[] {
  let items: Scope[] | undefined;
  function rivalOf(found: Found, { seen, ofPage }: Field): string | undefined {
    if (!seen?.rival) return undefined;
    items ??= itemsOf(page, layout);
    const scope = ofPage ? scopeOf(page) : items.find(({ end }) => found.node < end);
    const [other] = scope ? findByRule(seen.rival, scope) : [];
    return other && other.text !== found.text ? `could also be "${other.text}"` : undefined;
  }
  return rows.flatMap((row) =>
    [...row].flatMap(([name, [found]]) => {
      const field = layout.fields[name];
      const reason = found && (doubtAbout(page.tree, found, field.seen) ?? rivalOf(found, field));
      return reason ? { field: name, value: found.text, reason } : [];
    }),
  );
}
