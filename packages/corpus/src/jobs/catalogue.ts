import * as categories from './categories.js';
import * as collecting from './collecting.js';
import * as documents from './documents.js';
import * as duplicates from './duplicates.js';
import type { Job } from './job.js';
import * as mining from './mining.js';
import * as scraping from './scraping.js';
import * as screens from './screens.js';
import * as sounds from './sounds.js';
import * as topics from './topics.js';

const MODULES = {
  Documents: documents,
  Collecting: collecting,
  Scraping: scraping,
  Mining: mining,
  Topics: topics,
  Categories: categories,
  Duplicates: duplicates,
  Sounds: sounds,
  Screens: screens,
};

type JobsIn<Module> = Module extends unknown ? Module[keyof Module & `${string}Job`] : never;

export type KnownJob = JobsIn<(typeof MODULES)[keyof typeof MODULES]>;

/** Every export of these modules whose name ends in `Job`, with the name of its group. */
export const JOBS: readonly (Job & { group: string })[] = Object.entries(MODULES).flatMap(
  ([group, module]) =>
    Object.entries(module).flatMap(([name, job]) =>
      name.endsWith('Job') ? { ...(job as Job), group } : [],
    ),
);
