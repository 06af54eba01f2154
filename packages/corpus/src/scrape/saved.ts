import { checkScraper, fieldNames, type Row, type Scraper } from '@weblode/scrape';
import { readScrapers, removeScraper } from '@weblode/store/scrapers';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import type { Where } from '../selection.js';

/** What the store keeps of a scraper. */
export interface Saved extends Where {
  scraper: Scraper;
  examples: { id: string; fields: Row }[];
  /** The rules as they last were in the user's file, to tell an edit from a file that mending has outdated. */
  filed?: Scraper;
}

export interface SavedScraper {
  name: string;
  fields: string[];
  where: readonly string[];
  /** Empty if it was made from selectors, rules or suggestions. */
  examples: { id: string; fields: Row }[];
}

export async function listScrapers({ store }: Corpus): Promise<SavedScraper[]> {
  return Array.from(
    await readScrapers<Saved>(store),
    ([name, { scraper, where = [], examples }]) => ({
      name,
      fields: fieldNames(scraper),
      where,
      examples,
    }),
  );
}

/**
 * Deletes a saved scraper and what it has found.
 *
 * @throws {CorpusError} `not-found`
 */
export async function forgetScraper(corpus: Corpus, name: string): Promise<void> {
  if (!(await removeScraper(corpus.store, name))) throw await noSuchScraper(corpus, name);
}

export async function readSaved({ store }: Corpus, name: string): Promise<Saved | undefined> {
  const saved = (await readScrapers<Saved>(store)).get(name);
  return saved && { ...saved, scraper: checkScraper(saved.scraper) };
}

export async function noSuchScraper({ store }: Corpus, name: string): Promise<CorpusError> {
  const names = [...(await readScrapers(store)).keys()];
  const advice =
    names.length > 0
      ? `The saved ones are ${names.join(', ')}.`
      : 'Make one by giving examples or selectors with the name.';
  return new CorpusError('not-found', `There is no scraper named ${name}. ${advice}`);
}
