export { JOBS, type KnownJob } from './catalogue.js';
export { categorizeJob, evaluateJob } from './categories.js';
export { addJob, crawlJob, importJob, seedsOf, urlsJob } from './collecting.js';
export {
  browsing,
  fetching,
  inTermsOfFlags,
  paging,
  type ReadingInput,
  readingFiles,
  rendering,
  resolveReading,
  sessionOf,
} from './common-options.js';
export {
  copyJob,
  documentJob,
  exportJob,
  filtersJob,
  labelJob,
  relabelJob,
  removeJob,
  searchJob,
  statusJob,
} from './documents.js';
export { dedupeJob, pairsJob, passagesJob } from './duplicates.js';
export { type Declaration, inputSchema, readInput, remoteOptions } from './input.js';
export { defineJob, type Job, type JobContext, type Route, type Work } from './job.js';
export { coverJob, filterJob, mineJob, surveyJob } from './mining.js';
export type { Input, Option, Options, Remote } from './options.js';
export {
  choice,
  flag,
  integer,
  list,
  local,
  matching,
  milliseconds,
  repeated,
  required,
  text,
} from './options.js';
export { forgetScraperJob, scrapeJob, scrapersJob, structuredJob, tablesJob } from './scraping.js';
export {
  soundsAnalyzeJob,
  soundsFilesJob,
  soundsListJob,
  soundsReportJob,
  soundsSearchJob,
  soundsSimilarJob,
} from './sounds.js';
export { storedTopicsJob, topicsJob } from './topics.js';
