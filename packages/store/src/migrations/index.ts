import type { Database } from '../database.js';
import { createDocuments } from './001-documents.js';
import { createFrontier } from './002-frontier.js';
import { createSketches } from './003-sketches.js';
import { createSounds } from './004-sounds.js';
import { createJobs } from './005-jobs.js';
import { createRuns } from './006-runs.js';
import { withholdSecrets } from './007-secrets.js';
import { keepWholePages } from './008-whole-pages.js';
import { createTopics } from './009-topics.js';
import { createRanking } from './010-ranking.js';
import { addJunk } from './011-junk.js';
import { createScrapers } from './012-scrapers.js';
import { addBylinesAndSites } from './013-bylines-and-sites.js';

/** One that says `erase` has removed something that must not linger in the database's files. */
type Migration = (db: Database) => Promise<unknown>;

/** Append only: a released migration has already run on users' databases. */
export const MIGRATIONS: readonly Migration[] = [
  createDocuments,
  createFrontier,
  createSketches,
  createSounds,
  createJobs,
  createRuns,
  withholdSecrets,
  keepWholePages,
  createTopics,
  createRanking,
  addJunk,
  createScrapers,
  addBylinesAndSites,
];
