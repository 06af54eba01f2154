// Compares what rules find on a page with what they found there before. Values do change, so a new
// one is believed if it stands where the old one stood.

import { isPart, locate } from '../locating/locate.js';
import { isAmong } from '../locating/same-value.js';
import { mean, share, sortedBy } from '../page/lists.js';
import { scopeOf } from '../page/nodes.js';
import type { Found } from '../reading/find.js';
import { hasLabel, mentions, pathAt, shapeLikeness } from '../reading/looks.js';
import { type Doubt, doubtsIn, type Reading, readingsOf, rowsOf } from '../reading/read.js';
import { fieldNames, type Page, type Row, type Scraper, valuesIn } from '../scraper.js';

/**
 * - `unsure`: another value, which is plausible, though the old one may have moved.
 * - `lost`: no value where there was one.
 * - `broken`: the rules give what is likely another field's value, or there are none for this design.
 */
export type Trouble = 'unsure' | 'lost' | 'broken';

export interface CheckedPage {
  /** A broken field is null. */
  rows: Row[];
  troubles: Map<string, Trouble>;
  doubts: Doubt[];
}

const GRAVITY = { unsure: 1, lost: 2, broken: 3 };

/** Reads a page as `scrapePage` does, and tells which fields no longer fit the rows `known` from it. */
export function checkPage(scraper: Scraper, page: Page, known: readonly Row[] = []): CheckedPage {
  const { reading, troubles } = bestReading(scraper, page, known);
  const rows = rowsOf(scraper, reading);
  for (const [name, trouble] of troubles) {
    if (trouble === 'broken') for (const row of rows) row[name] = null;
  }
  const doubts = reading ? doubtsIn(page, reading) : [];
  return { rows, troubles, doubts: doubts.filter(({ field }) => troubles.get(field) !== 'broken') };
}

export function bestReading(
  scraper: Scraper,
  page: Page,
  known: readonly Row[],
): { reading?: Reading; troubles: Map<string, Trouble> } {
  const readings: (Reading | undefined)[] = readingsOf(scraper, page);
  const names = known.length > 0 ? fieldNames(scraper) : [];
  const judged = (readings.length > 0 ? readings : [undefined]).map((reading) => {
    const troubles = new Map<string, Trouble>();
    for (const name of names) {
      const trouble = troubleWith(name, page, reading, known);
      if (trouble) troubles.set(name, trouble);
    }
    return { reading, troubles };
  });
  return sortedBy(judged, ({ troubles }) => gravityOf(troubles))[0];
}

export function gravityOf(troubles: ReadonlyMap<string, Trouble>): number {
  return [...troubles.values()].reduce((sum, trouble) => sum + GRAVITY[trouble], 0);
}

export function knownValues(known: readonly Row[], name: string): string[] {
  return known.flatMap((row) => valuesIn(Object.hasOwn(row, name) ? row[name] : null));
}

export function foundValues(reading: Reading | undefined, name: string): Found[] {
  return reading?.rows.flatMap((row) => row.get(name) ?? []) ?? [];
}

/** The part of a field's old values that are found again. */
export function agreement(
  reading: Reading | undefined,
  known: readonly Row[],
  name: string,
): number {
  const texts = foundValues(reading, name).map(({ text }) => text);
  return share(knownValues(known, name), isAmong(texts));
}

export function troubleWith(
  name: string,
  page: Page,
  reading: Reading | undefined,
  known: readonly Row[],
): Trouble | undefined {
  const { tree } = page;
  const old = knownValues(known, name);
  const found = foundValues(reading, name);
  const field = reading?.layout.fields[name];
  const [first] = found;
  if (old.length === 0)
    return first?.byPlace && !hasLabel(tree, first, field?.seen?.label) ? 'broken' : undefined;
  if (!reading) return 'lost';
  if (!field?.rules.length) return 'broken';
  if (!first) return 'lost';
  const agreed = agreement(reading, known, name);
  if (agreed >= 0.9 && found.length <= old.length * (known.length > 1 ? 1.5 : 1)) return undefined;

  const texts = found.map(({ text }) => text);
  const isShared = (other: string): boolean =>
    foundValues(reading, other)[0]?.node === first.node && knownValues(known, other)[0] !== old[0];
  const isSwapped =
    agreed < 0.5 &&
    Object.keys(known[0]).some(
      (other) =>
        other !== name &&
        (agreement(reading, known, other) < 0.5 || isShared(other)) &&
        share(texts, isAmong(knownValues(known, other))) > 0.5,
    );
  const label = field.seen?.label;
  const isLabelled = hasLabel(tree, first, label);
  const isInPlace =
    !field.seen || found.slice(0, 5).some(({ node }) => pathAt(tree, node) === field.seen?.path);
  const isShaped =
    mean(texts.slice(0, 20).map((text) => shapeLikeness(text, old.slice(0, 5)))) >= 0.6;
  const isPlausible = first.byPlace
    ? isLabelled && isInPlace && (isShaped || label)
    : isShaped || (isLabelled && isInPlace);
  const hasMoved =
    (first.byPlace || first.among > 1) &&
    agreed === 0 &&
    known.length === 1 &&
    locate(scopeOf(page), old[0]).some(
      (spot) => !isPart(spot) && pathAt(tree, spot.node) === pathAt(tree, first.node),
    );
  if (isSwapped || (!isPlausible && agreed < 0.5)) return 'broken';
  // A short value may be a neighbour's too, by chance.
  if (hasMoved) return old[0].length >= 12 ? 'broken' : 'unsure';
  const isFull =
    known.length === 1
      ? agreed === 0
      : found.length / reading.rows.length >= (0.7 * old.length) / known.length;
  const isNamed =
    !first.byPlace && (isInPlace || mentions(first.rule.label ?? first.rule.css ?? '', name));
  return isShaped && isLabelled && isFull && isNamed ? undefined : 'unsure';
}
