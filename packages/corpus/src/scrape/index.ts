export { describeRules } from '@weblode/scrape';
export { type ExampleRow, examplesFromPairs, readExamples } from './examples.js';
export { scrapeStructured, scrapeTables, type TableRow } from './ready-made.js';
export { forgetScraper, listScrapers, type SavedScraper } from './saved.js';
export type { Scrape, ScrapedRow, ScrapeOptions, ScrapeSummary } from './scrape.js';
export { scrape, scrapedCsv } from './scrape.js';
export { type ShownPage, showPage } from './shown-page.js';
export type { FieldSummary } from './tally.js';
