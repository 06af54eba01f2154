import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { csvLine } from '@weblode/records/write';
import {
  type Change,
  checkPage,
  fieldNames,
  learnScraper,
  type Row,
  type Scraper,
  scraperFromSelectors,
  suggestScraper,
} from '@weblode/scrape';
import { readScraped, type ScrapedPage, writeScraped, writeScraper } from '@weblode/store/scrapers';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { requireSelected } from '../selection.js';
import { type ExampleRow, placeExamples } from './examples.js';
import { mendSaved } from './mending.js';
import { inBatches, samplePages } from './pages.js';
import { noSuchScraper, readRules, readSaved, type Saved, writeRules } from './saved.js';
import { type FieldSummary, Tally } from './tally.js';

export interface ScrapeOptions extends Where, TaskOptions {
  /** Keeps the scraper in the corpus. Alone, it runs the one that was kept, and mends it if need be. */
  name?: string;
  examples?: readonly ExampleRow[];
  /** Whether examples stand for a row a page, or a row for each item of a list. Default: as they suggest. */
  per?: 'page' | 'item';
  /** For each field, `SELECTOR` or `SELECTOR@ATTRIBUTE`. */
  css?: Record<string, string>;
  /** Selects the items of a list. */
  each?: string;
  /** Finds the columns of the commonest template. */
  suggest?: boolean;
  /** A JSON file. New rules are written to it; else it is read. */
  rules?: string;
  /** Takes the pages as they now are, forgetting the values that could not be found again. */
  accept?: boolean;
}

export interface ScrapedRow {
  id: string;
  fields: Row;
}

export interface ScrapeSummary {
  /** How many documents were read, how many gave rows, and how many rows. */
  documents: number;
  pages: number;
  rows: number;
  fields: FieldSummary[];
  /** The pages of the examples, if it has just been taught. */
  learnedFrom: string[];
  /** The selector of the items, if the rows are those of a list. */
  each: string | null;
  /** The rules that were mended. */
  changes: Change[];
}

export interface Scrape extends AsyncIterable<ScrapedRow> {
  readonly scraper: Scraper;
  readonly columns: string[];
  /** Complete once all the rows have been read. See each field's `failure`. */
  summary(): ScrapeSummary;
}

/**
 * Learns, reads or mends a scraper, and gives the rows of the selected pages in bounded memory.
 *
 * @throws {ScrapeError} `example-not-found`, `no-rule-fits` or `invalid-selector`.
 * @throws {CorpusError} `not-found`, `nothing-selected`, `malformed-file` or `invalid-option`.
 */
export async function scrape(corpus: Corpus, options: ScrapeOptions): Promise<Scrape> {
  const { name, rules, signal, onProgress } = options;
  const { store } = corpus;
  await requireSelected(corpus, options);
  const taught = await teach(corpus, options);
  const { saved, isNew } = taught ? { saved: taught, isNew: true } : await recall(corpus, options);
  const selection = {
    where: [...new Set([...(saved.where ?? []), ...(options.where ?? [])])],
    not: [...new Set([...(saved.not ?? []), ...(options.not ?? [])])],
  };
  const total = await requireSelected(corpus, selection);
  const isFresh = isNew || options.accept === true;
  const { scraper, changes, failing } =
    name === undefined || isFresh
      ? { scraper: saved.scraper, changes: [], failing: new Set<string>() }
      : await mendSaved(corpus, name, saved.scraper, { ...selection, signal, onProgress });

  const isFiled = rules === undefined || (isSame(scraper, saved.filed) && existsSync(rules));
  if (!isFiled) await writeRules(rules, scraper);
  if (name !== undefined && (isFresh || !isFiled || scraper !== saved.scraper)) {
    const filed = isFiled ? saved.filed : scraper;
    await writeScraper(store, name, { ...saved, scraper, filed }, isFresh);
  }

  const columns = fieldNames(scraper);
  const tally = new Tally(scraper, failing);
  let documents = 0;
  async function* rows(): AsyncGenerator<ScrapedRow> {
    for await (const batch of inBatches(store.documents.read({ ...selection, parts: ['tree'] }))) {
      signal?.throwIfAborted();
      const memory =
        name === undefined || isFresh ? null : await readScraped<Row[]>(store, name, batch);
      const seen: ScrapedPage<Row[]>[] = [];
      const found = batch.flatMap((page) => {
        const { id, hash } = page;
        const known = memory?.get(id);
        const isSamePage = known?.hash === hash;
        // An unchanged page needs its old values only to choose among layouts.
        const old = isSamePage && scraper.layouts.length === 1 ? [] : known?.found;
        const checked = checkPage(scraper, page, old);
        if (tally.add(id, checked, known?.found ?? []) && !isSamePage)
          seen.push({ id, hash, found: checked.rows });
        return checked.rows.map((fields) => ({ id, fields }));
      });
      if (name !== undefined) await writeScraped(store, name, seen);
      documents += batch.length;
      onProgress?.({ phase: 'Scraping', done: documents, total });
      yield* found;
    }
  }
  return {
    scraper,
    columns,
    [Symbol.asyncIterator]: rows,
    summary: () => ({
      documents,
      pages: tally.pages,
      rows: tally.rows,
      fields: tally.fields,
      learnedFrom: [...new Set(taught?.examples.map(({ id }) => id))],
      each: scraper.layouts[0]?.each ?? null,
      changes,
    }),
  };
}

function isSame(a: Scraper, b: Scraper | undefined): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), b);
}

async function teach(corpus: Corpus, options: ScrapeOptions): Promise<Saved | undefined> {
  const { examples: given, css, each, per, suggest, where, not } = options;
  const selection = { where, not };
  if (given) {
    const examples = await placeExamples(corpus, given, options);
    const ids = examples.map(({ page }) => page.id);
    const others = await samplePages(corpus, selection, ids);
    const scraper = learnScraper(examples, { others, per, each });
    const taught = examples.map(({ page, fields }) => ({ id: page.id, fields }));
    return { ...selection, scraper, examples: taught };
  }
  if (css) return { ...selection, scraper: scraperFromSelectors(css, each), examples: [] };
  if (!suggest) return undefined;
  const scraper = suggestScraper(await samplePages(corpus, selection));
  return { ...selection, scraper, examples: [] };
}

async function recall(
  corpus: Corpus,
  { name, rules, where, not }: ScrapeOptions,
): Promise<{ saved: Saved; isNew: boolean }> {
  const saved = name === undefined ? undefined : await readSaved(corpus, name);
  if (rules !== undefined && (!saved || existsSync(rules))) {
    const filed = await readRules(rules);
    if (saved && isSame(filed, saved.filed)) return { saved, isNew: false };
    return { saved: { where, not, examples: [], ...saved, scraper: filed, filed }, isNew: true };
  }
  if (saved) return { saved, isNew: false };
  if (name !== undefined) throw await noSuchScraper(corpus, name);
  throw new CorpusError(
    'invalid-option',
    'Give examples, selectors, rules or the name of a saved scraper, or ask for suggestions.',
  );
}

/** CSV with a column for the id, any `extra` ones, and one for each field. Several values are a JSON array. */
export async function* scrapedCsv<Row extends ScrapedRow>(
  rows: AsyncIterable<Row>,
  columns: readonly string[],
  extra: readonly (keyof Row & string)[] = [],
): AsyncGenerator<string> {
  const own = ['id' as const, ...extra];
  yield csvLine([
    ...own,
    ...columns.map((name) => (own.some((taken) => taken === name) ? `fields.${name}` : name)),
  ]);
  for await (const row of rows) {
    const fields = new Map(Object.entries(row.fields));
    yield csvLine([...own.map((name) => row[name]), ...columns.map((name) => fields.get(name))]);
  }
}
