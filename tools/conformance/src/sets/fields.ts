import type { Score } from '../score.js';
import {
  corpusOf,
  EXAMPLES,
  type FieldScore,
  readSites,
  scoreFields,
  scrapeRows,
  summarize,
} from './fields/sites.js';

/** Scraping by example: the first pages of each site teach, and the rest are scored. */
export async function score(): Promise<Score[]> {
  const [fromThree, fromOne]: FieldScore[][] = [[], []];
  for (const { site, pages } of readSites()) {
    await using corpus = await corpusOf(pages);
    const taughtBy = async (count: number): Promise<FieldScore[]> =>
      scoreFields(site, pages, await scrapeRows(corpus, { examples: pages.slice(0, count) }));
    fromThree.push(...(await taughtBy(EXAMPLES)));
    fromOne.push(...(await taughtBy(1)));
  }
  return [
    { name: 'Mean F1 of the fields, from three pages', atLeast: 0.97, ...summarize(fromThree) },
    { name: 'Mean F1 of the fields, from one page', ...summarize(fromOne) },
  ];
}
