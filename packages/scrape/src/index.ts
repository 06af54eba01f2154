export { ScrapeError, type ScrapeErrorCode } from './errors.js';
export {
  countValues,
  type Example,
  type LearnOptions,
  learnScraper,
  likeliestPage,
} from './learning/learn.js';
export { suggestScraper } from './learning/suggest.js';
export { type CheckedPage, checkPage, type Trouble } from './mending/check.js';
export { type Change, type KnownPage, mendScraper } from './mending/mend.js';
export { structuredFields } from './page/structured.js';
export { tablesOf } from './page/tables.js';
export { checkScraper, scraperFromSelectors } from './parse.js';
export { type Doubt, scrapePage } from './reading/read.js';
export {
  describeRules,
  type Field,
  fieldNames,
  type Layout,
  type Look,
  type Page,
  type Row,
  type Rule,
  type Scraper,
  type Value,
} from './scraper.js';
