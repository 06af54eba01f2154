// Before a saved scraper gives any row, it is tried on the pages that have changed, and mended.
import {
  type Change,
  checkPage,
  fieldNames,
  mendScraper,
  type Row,
  type Scraper,
} from '@weblode/scrape';
import { countScraped, readChangedPages, readScraped } from '@weblode/store/scrapers';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { Best, inBatches, loadPages, lotOf, samplePages } from './pages.js';

interface Mended {
  scraper: Scraper;
  changes: Change[];
  /** The fields that are missing from so many pages that the site cannot just have dropped their values. */
  failing: Set<string>;
}

const MOST_ROUNDS = 3;
const PAGES_OF_A_TROUBLE = 24;
const MOST_PAGES = 60;

export async function mendSaved(
  corpus: Corpus,
  name: string,
  saved: Scraper,
  options: Where & TaskOptions,
): Promise<Mended> {
  let scraper = saved;
  const changes: Change[] = [];
  let survey = await surveyChanges(corpus, name, scraper, options);
  for (let round = 0; round < MOST_ROUNDS && survey.troubled.length > 0; round++) {
    const { troubled } = survey;
    const loaded = await loadPages(corpus, troubled);
    const known = await readScraped<Row[]>(corpus.store, name, loaded);
    const pages = loaded.map((page) => ({ page, known: known.get(page.id)?.found ?? [] }));
    const others = await samplePages(corpus, options, troubled);
    const result = mendScraper(scraper, pages, others);
    if (result.scraper === scraper) break;
    scraper = result.scraper;
    changes.push(...result.changes);
    survey = await surveyChanges(corpus, name, scraper, options);
  }
  const { changed, lost } = survey;
  const total = lost.size > 0 ? await countScraped(corpus.store, name, options) : 0;
  const failing = [...lost].filter(([field, count]) => {
    const ofChanged = count / (changed.get(field) ?? 1);
    const isCommon = count >= total / 2 || (count >= 2 && count >= total / 4);
    return isCommon || (count >= 5 && ofChanged >= 0.9);
  });
  return { scraper, changes, failing: new Set(failing.map(([field]) => field)) };
}

async function surveyChanges(
  { store }: Corpus,
  name: string,
  scraper: Scraper,
  options: Where & TaskOptions,
): Promise<{ troubled: string[] } & Record<'changed' | 'lost', Map<string, number>>> {
  // A sample for each kind of trouble, so that a common one hides no rare one.
  const samples = new Map<string, Best<string>>();
  const [changed, lost] = [new Map<string, number>(), new Map<string, number>()];
  const add = (counts: Map<string, number>, field: string): unknown =>
    counts.set(field, (counts.get(field) ?? 0) + 1);
  let done = 0;
  for await (const batch of inBatches(readChangedPages(store, name, options))) {
    options.signal?.throwIfAborted();
    const known = await readScraped<Row[]>(store, name, batch);
    for (const page of batch) {
      const rows = known.get(page.id)?.found ?? [];
      const { troubles } = checkPage(scraper, page, rows);
      for (const field of fieldNames(scraper))
        if (rows.some((row) => row[field])) add(changed, field);
      for (const [field, trouble] of troubles) {
        if (trouble !== 'unsure') add(lost, field);
        const sample = samples.get(trouble + field) ?? new Best(PAGES_OF_A_TROUBLE);
        samples.set(trouble + field, sample);
        sample.offer(page.id, lotOf(page));
      }
    }
    done += batch.length;
    options.onProgress?.({ phase: 'Checking changed pages', done });
  }
  const ranked = [...samples.values()].flatMap(({ items }) =>
    items.map((id, place) => ({ id, place })),
  );
  const troubled = new Set(ranked.sort((a, b) => a.place - b.place).map(({ id }) => id));
  return { troubled: [...troubled].slice(0, MOST_PAGES), changed, lost };
}
