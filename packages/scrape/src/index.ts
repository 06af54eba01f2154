export { type CheckedPage, checkPage, type Trouble } from './check.js';
export { ScrapeError, type ScrapeErrorCode } from './errors.js';
export { countValues, likeliestPage } from './find-page.js';
export { type Example, type LearnOptions, learnScraper } from './learn.js';
export { type Change, type KnownPage, mendScraper } from './mend.js';
export { checkScraper, scraperFromSelectors } from './parse.js';
export { type Doubt, scrapePage } from './read.js';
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
export { structuredFields } from './structured.js';
export { suggestScraper } from './suggest.js';
export { tablesOf } from './tables.js';
