import { findList, learnLayout, type Sighting } from '../learning/layout.js';
import { locate, type Spot } from '../locating/locate.js';
import { locateLoosely } from '../locating/same-value.js';
import { mean, share, spread, unique } from '../page/lists.js';
import { isWithin, scopeOf, textAt } from '../page/nodes.js';
import { groupByTemplate } from '../page/templates.js';
import { nodesFor } from '../reading/find.js';
import { shapeLikeness } from '../reading/looks.js';
import { readBy } from '../reading/read.js';
import {
  type Field,
  fieldNames,
  type Layout,
  type Page,
  type Row,
  type Rule,
  type Scraper,
  valuesIn,
} from '../scraper.js';
import {
  agreement,
  bestReading,
  foundValues,
  gravityOf,
  knownValues,
  type Trouble,
  troubleWith,
} from './check.js';

/** A page as it is now, and the rows that it gave before. */
export interface KnownPage {
  readonly page: Page;
  readonly known: readonly Row[];
}

export interface Change {
  field: string;
  from: Rule[];
  to: Rule[];
  /** A value that is now written another way. */
  rewritten?: { from: string; to: string };
}

const MOST_LAYOUTS = 8;
const MOST_TEACHING = 10;
const MOST_ROUNDS = 3;
/** Below this part of the old values, a rule that finds some may do so by chance. */
const LEAST_AGREEMENT = 0.4;
const STRUCK_OUT = /^(?:del|s|strike)$/;

/**
 * Learns a layout for each new design among pages on which `checkPage` found trouble, from the
 * values that were known there. Earlier layouts stay, for pages that have not changed. A field
 * that cannot be mended has no rules in the new layout, so `checkPage` calls it broken.
 *
 * @param others Other pages of the site, to tell the new design from.
 */
export function mendScraper(
  scraper: Scraper,
  pages: readonly KnownPage[],
  others: readonly Page[] = [],
): { scraper: Scraper; changes: Change[] } {
  let mended = scraper;
  const changes: Change[] = [];
  const troublesOn = ({ page, known }: KnownPage, by = mended): Map<string, Trouble> =>
    bestReading(by, page, known).troubles;
  const layoutOn = ({ page, known }: KnownPage, by: Scraper): Layout | undefined =>
    bestReading(by, page, known).reading?.layout;
  const gravity = (group: readonly KnownPage[], by: Scraper): number =>
    mean(group.map((each) => gravityOf(troublesOn(each, by))));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = mended;
    const troubled = pages.filter((each) => troublesOn(each).size > 0);
    for (const group of groupByTemplate(troubled, ({ page }) => page, 0.6).slice(0, MOST_LAYOUTS)) {
      // One page that lacks one value has more likely sold out than been redesigned.
      const isAlone = group.length === 1 && others.length > 1;
      if (isAlone && [...troublesOn(group[0]).values()].join() === 'lost') continue;
      const result = relearn(mended, group, others);
      if (!result) continue;
      const layouts = [result.layout, ...mended.layouts].slice(0, MOST_LAYOUTS);
      const next = { ...mended, layouts };
      if (!group.some((each) => layoutOn(each, next) === result.layout)) continue;
      const isNoBetter = gravity(group, next) === gravity(group, mended);
      if (isNoBetter && group.every((each) => layoutOn(each, mended))) continue;
      mended = next;
      changes.push(...result.changes);
    }
    if (mended === before) break;
  }
  return { scraper: mended, changes };
}

function relearn(
  scraper: Scraper,
  group: readonly KnownPage[],
  others: readonly Page[],
): { layout: Layout; changes: Change[] } | undefined {
  const names = fieldNames(scraper);
  const old =
    bestReading(scraper, group[0].page, group[0].known).reading?.layout ?? scraper.layouts[0];
  const fieldOf = (name: string): Field =>
    [old, ...scraper.layouts]
      .map(({ fields }) => fields[name])
      .find((field) => field?.rules.length) ?? { rules: [] };
  // Some pages from all over, and for each rare field two that have it.
  const forRare = names.flatMap((name) => pagesWith(group, name).slice(0, 2));
  const teaching = unique([...spread(group, old.each ? 3 : MOST_TEACHING), ...forRare]);
  const { sightings, byLabel } = sightKnown(teaching, names, fieldOf);
  const found = old.each ? findList(sightings) : undefined;
  if (sightings.length === 0 || (old.each && !found)) return undefined;
  const untaught = group.filter(({ page }) => !sightings.some((each) => each.page === page));
  const layout = learnLayout(sightings, {
    names,
    many: new Set(names.filter((name) => fieldOf(name).many)),
    others: [...untaught.map(({ page }) => page), ...others],
    list: found && { each: found.each, siblings: found.siblings },
    support: (known) => Math.max(Math.min(known, 2), known / 4),
  });

  const changes: Change[] = [];
  const fields = names.map((name): [string, Field] => {
    const [before, learned] = [fieldOf(name), layout.fields[name] as Field | undefined];
    const having = pagesWith(group, name);
    const readings = (field: Field) =>
      having.map((each) => ({
        ...each,
        reading: readBy({ ...layout, fields: { ...layout.fields, [name]: field } }, each.page),
      }));
    const [was, is] = [readings(before), learned ? readings(learned) : []];
    const [agreed, agrees] = [was, is].map((all) =>
      mean(all.map(({ reading, known }) => agreement(reading, known, name))),
    );
    const troubles = was.map(({ page, reading, known }) => troubleWith(name, page, reading, known));
    const stillFits = troubles.every((trouble) => !trouble);
    const isNoWorse = agreed >= LEAST_AGREEMENT && agrees >= agreed;
    const isBorneOut = agrees >= LEAST_AGREEMENT && (!stillFits || isNoWorse);
    if (learned && (byLabel.has(name) ? !stillFits : isBorneOut)) {
      const [{ known, reading }] = is;
      const from = knownValues(known, name)[0];
      const to = foundValues(reading, name)[0]?.text;
      const isRewritten = to && from !== to && agreement(reading, known, name) === 1;
      const rewritten = isRewritten ? { from, to } : undefined;
      if (!stillFits)
        changes.push({ field: name, from: before.rules, to: learned.rules, rewritten });
      return [name, { ...learned, many: before.many }];
    }
    const isUsable =
      having.length > 0 && share(troubles, (trouble) => !trouble || trouble === 'unsure') >= 0.5;
    // A rule that goes by place cannot be trusted in a new design, unless it has been seen to work there.
    const isUntried = having.length === 0 && before.rules.every(({ label, data }) => label ?? data);
    return [name, isUsable || isUntried ? before : { rules: [] }];
  });
  return changes.length > 0 || share(fields, ([, { rules }]) => rules.length) > 0.5
    ? { layout: { ...layout, fields: Object.fromEntries(fields) }, changes }
    : undefined;
}

function pagesWith(group: readonly KnownPage[], name: string): KnownPage[] {
  return group.filter(({ known }) => knownValues(known, name).length > 0);
}

/** Finds the old values on the new pages. Where a field's have all changed, its label may still lead to the new ones. */
function sightKnown(
  pages: readonly KnownPage[],
  names: readonly string[],
  fieldOf: (name: string) => Field,
): { sightings: Sighting[]; byLabel: Set<string> } {
  const rows = pages.flatMap(({ page, known }) => {
    const rare = names.flatMap((name) => known.filter((row) => row[name]).slice(0, 1));
    const isAlone = known.length === 1;
    const chosen = unique([...spread(known, 5), ...rare]);
    return chosen.map((row) => ({ page, row, isAlone, fields: new Map<string, Spot[][]>() }));
  });
  const byLabel = new Set<string>();
  for (const name of names) {
    const sought = rows.map(({ page, row }) =>
      valuesIn(row[name]).map((value) =>
        locateLoosely(scopeOf(page), value).filter(
          ({ node }) => !isWithin(page.tree, node, 4, STRUCK_OUT),
        ),
      ),
    );
    const isFound = (values: Spot[][]): boolean => values.every((spots) => spots.length > 0);
    const valued = sought.filter((values) => values.length > 0);
    if (share(valued, isFound) < LEAST_AGREEMENT) byLabel.add(name);
    for (const [at, { page, row, isAlone, fields }] of rows.entries()) {
      const old = valuesIn(row[name]);
      const values =
        byLabel.has(name) && old.length > 0
          ? [isAlone ? besideLabel(page, fieldOf(name), old) : []]
          : sought[at];
      if (isFound(values)) fields.set(name, values);
    }
  }
  const sightings = rows.filter(({ fields }) => [...fields.values()].flat().length > 0);
  return { sightings, byLabel };
}

function besideLabel(page: Page, { seen, rules, many }: Field, old: readonly string[]): Spot[] {
  if (!seen?.label || many === true || rules.some(({ pattern, attribute }) => pattern ?? attribute))
    return [];
  const scope = scopeOf(page);
  const [node] = [2, 3].flatMap((up) => nodesFor({ label: seen.label, up, css: '#text' }, scope));
  const text = node === undefined ? '' : textAt(page.tree, node);
  return text && shapeLikeness(text, old) >= 0.8
    ? locate(scope, text).filter((spot) => Math.abs(spot.node - node) <= 3)
    : [];
}
