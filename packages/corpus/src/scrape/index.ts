export { describeRules } from '@weblode/scrape';
export { scrapedCsv } from './csv.js';
export { type ExampleRow, examplesFromPairs, readExamples } from './examples-file.js';
export { scrapeStructured, scrapeTables, type TableRow } from './ready-made.js';
export { forgetScraper, listScrapers, type SavedScraper } from './saved.js';
export {
  type Scrape,
  type ScrapedRow,
  type ScrapeOptions,
  type ScrapeSummary,
  scrape,
} from './scrape.js';
export { type ShownPage, showPage } from './shown-page.js';
export type { FieldSummary } from './tally.js';
