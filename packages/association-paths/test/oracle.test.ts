import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listPatterns, mineSlowly } from '../../word-patterns/test/oracle.js';
import { createFilter, findTemplates, indexPages, minePaths, parsePattern } from '../src/index.js';
import { documentsOf, htmlOf, readings, sites } from './random-pages.js';

const searches = fc.record({
  top: fc.constantFrom(1, 5, 30),
  phrases: fc.constantFrom(1, 2, 3),
  words: fc.constantFrom(1, 2, 3),
  gap: fc.constantFrom(0, 1, 2),
  tags: fc.constantFrom(0, 1, 2),
  measure: fc.constantFrom('entropy', 'gini', 'agreement'),
  margin: fc.constantFrom(0, 25),
  unit: fc.constantFrom('page', 'segment'),
  raw: fc.boolean(),
  hidden: fc.subarray(['ab']),
});

const slowOptionsOf = (search) => ({
  ...search,
  unit: search.unit === 'page' ? 'document' : 'segment',
  productive: !search.raw,
  stop: search.raw ? [] : ['a', 'the', '7'],
});

async function mineSite(site, reading, search) {
  const index = await indexPages(site.map(htmlOf), reading);
  return minePaths(index, { positive: site.map((p) => p.positive), hidden: search.hidden }, search);
}

function forAllSites(check) {
  const numRuns = Number(process.env.ORACLE_RUNS ?? 150);
  return fc.assert(fc.asyncProperty(sites, readings, searches, check), { numRuns });
}

test('gives the rows, counts and scores of the brute-force oracle, in order', () =>
  forAllSites(async (site, reading, search) => {
    const expected = mineSlowly(documentsOf(site, reading), slowOptionsOf(search));
    const mined = mineSite(site, reading, search);
    if (!expected) return void (await expect(mined).rejects.toMatchObject({ code: 'empty-side' }));
    const rows = expected.map(({ text, ...row }) => ({ pattern: text, ...row }));
    expect(await mined).toMatchObject({ rows, exact: true });
  }));

test('folds a row under the first unfolded one with most of its positive segments', () =>
  forAllSites(async (site, reading, given) => {
    const search = { ...given, unit: 'page' };
    const slow = { ...slowOptionsOf(search), unit: 'segment' };
    const { found } = listPatterns(documentsOf(site, reading), slow);
    const segmentsOf = (row) => [...found.get(row.pattern).units].filter((unit) => unit.positive);
    const leaders = [];
    for (const row of (await mineSite(site, reading, search)).rows) {
      const own = segmentsOf(row);
      const shared = (other) => segmentsOf(other).filter((segment) => own.includes(segment)).length;
      const leader = leaders.find((other) => shared(other) > own.length / 2);
      expect(row.foldedUnder).toBe(leader?.rank ?? null);
      if (!leader) leaders.push(row);
    }
  }));

test.each([false, true])('a printed row filters what was counted (separate: %s)', (separate) =>
  forAllSites(async (site, reading, given) => {
    const search = { ...given, top: 5, separate, unit: separate ? 'segment' : given.unit };
    fc.pre(
      mineSlowly(documentsOf(site, reading), { ...slowOptionsOf(search), phrases: 1 }) !== null,
    );
    const pages = site.map(htmlOf);
    const templates = reading.hideTemplates ? await findTemplates(pages, reading) : undefined;
    for (const row of (await mineSite(site, reading, search)).rows) {
      expect(parsePattern(row.pattern)).toEqual({ tags: row.tags, phrases: row.phrases });
      const matches = pages.map(
        createFilter(row.pattern, { ...reading, templates, gap: search.gap }),
      );
      const count = (side) =>
        matches
          .filter((_, page) => site[page].positive === side)
          .flatMap((found) => (search.unit === 'page' ? found.slice(0, 1) : found)).length;
      expect([count(true), count(false)]).toEqual([row.positives, row.negatives]);
      if (row.positives === 0) continue;
      const { page, ...example } = row.example;
      expect(site[page].positive).toBe(true);
      expect(matches[page]).toContainEqual(example);
    }
  }),
);

test('separate scores are the best sums of a tag pattern and a word pattern', () =>
  forAllSites(async (site, reading, given) => {
    const search = { ...given, unit: 'segment', separate: true };
    const documents = documentsOf(site, reading);
    const slow = { ...slowOptionsOf(search), top: Infinity, tags: 0 };
    const texts = mineSlowly(documents, slow);
    fc.pre(texts !== null);
    const paths = documents.map((document) => ({
      ...document,
      segments: document.segments.map(({ context }) => ({ words: context, context: [] })),
    }));
    const tags = mineSlowly(paths, {
      ...slow,
      phrases: search.tags,
      words: 1,
      gap: Infinity,
      stop: [],
    });
    const sums = [{ score: 0 }, ...tags].flatMap((a) => texts.map((b) => a.score + b.score));
    const { rows } = await mineSite(site, reading, search);
    expect(rows.map(({ score }) => score)).toEqual(sums.sort((a, b) => b - a).slice(0, search.top));
  }));
