import type { Score } from '../score.js';
import { CHANGES, type Change, redesign } from './fields/redesign.js';
import {
  corpusOf,
  EXAMPLES,
  type FieldScore,
  readSites,
  scoreFields,
  scrapeRows,
  storePages,
  summarize,
} from './fields/sites.js';

const MOST_PAGES = 20;

/** Each follows the one before it, with no new example. */
const STEPS: { name: string; changes: readonly Change[]; isHalf?: true }[] = [
  { name: 'blocks moved on half the pages', changes: ['moves'], isHalf: true },
  { name: 'classes renamed, and new wrappers', changes: ['classes', 'wrappers'] },
  { name: 'labels reworded, and values reformatted', changes: ['labels', 'values'] },
  { name: 'all of these at once, with other tags', changes: CHANGES },
];

/** Saved scrapers of the sites in `fields`, after several redesigns in a row. */
export async function score(): Promise<Score[]> {
  const scores = STEPS.map((): FieldScore[] => []);
  for (const { site, pages: all } of readSites()) {
    const first = all.slice(0, MOST_PAGES);
    await using corpus = await corpusOf(first);
    await scrapeRows(corpus, { name: site, examples: first.slice(0, EXAMPLES) });
    for (const [step, { changes, isHalf }] of STEPS.entries()) {
      const pages = redesign(first, changes, step).map((page, at) =>
        isHalf && at % 2 ? first[at] : page,
      );
      await storePages(corpus, pages);
      scores[step].push(...scoreFields(site, pages, await scrapeRows(corpus, { name: site })));
    }
  }
  return STEPS.map(({ name }, step) => ({
    name: `Mean F1, ${name}`,
    atLeast: 0.95,
    ...summarize(scores[step]),
  }));
}
