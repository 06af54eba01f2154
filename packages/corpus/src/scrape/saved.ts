import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { checkScraper, fieldNames, type Row, ScrapeError, type Scraper } from '@weblode/scrape';
import { readScrapers, removeScraper } from '@weblode/store/scrapers';
import { decodeText } from '@weblode/text/charset';
import type { Corpus, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { writeWhole } from '../files/write-whole.js';

/** What the store keeps of a scraper. */
export interface Saved extends Where {
  scraper: Scraper;
  examples: { id: string; fields: Row }[];
  /** The rules as they last were in the user's file, to tell an edit from a file that mending has outdated. */
  filed?: Scraper;
}

/** It has no examples if it was made from selectors, rules or suggestions. */
export interface SavedScraper extends Pick<Saved, 'examples'> {
  name: string;
  fields: string[];
  where: readonly string[];
}

export async function listScrapers({ store }: Corpus): Promise<SavedScraper[]> {
  const saved = await readScrapers<Saved>(store);
  return Array.from(saved, ([name, { scraper, where = [], examples }]) => {
    return { name, fields: fieldNames(scraper), where, examples };
  });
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

/** @throws {CorpusError} `malformed-file` or `newer-format`. */
export async function readRules(path: string): Promise<Scraper> {
  const { text } = decodeText(await readFile(path));
  try {
    return checkScraper(JSON.parse(text));
  } catch (cause) {
    const isNewer = cause instanceof ScrapeError && cause.code === 'newer-format';
    const message = `Cannot read the rules in ${path}: ${(cause as Error).message}`;
    throw new CorpusError(isNewer ? 'newer-format' : 'malformed-file', message, { cause });
  }
}

/** Replaces only a file that is empty or holds rules. */
export async function writeRules(path: string, scraper: Scraper): Promise<void> {
  const old = existsSync(path) ? decodeText(await readFile(path)).text : '';
  if (old.trim() !== '' && !old.includes('"layouts"')) {
    throw new CorpusError(
      'invalid-option',
      `${path} holds something other than rules, so it was left alone.`,
    );
  }
  await writeWhole(path, `${JSON.stringify(scraper, null, 2)}\n`);
}
