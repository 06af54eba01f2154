import { readCrawlNote, writeCrawlNote } from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { type CrawlPlan, PLAN_FORMAT } from './plan.js';
import { withholdSecrets } from './secrets.js';

/** Stores a plan for other machines to read, less its secrets. */
export function sharePlan(corpus: Corpus, plan: CrawlPlan, password?: string): Promise<void> {
  const { headers, ...safe } = withholdSecrets({ ...plan.settings, seeds: plan.seeds, password });
  const shared = { ...plan, ...safe, settings: { ...plan.settings, headers, session: undefined } };
  return writeCrawlNote(corpus.store, `${plan.id} plan`, JSON.stringify(shared));
}

/** @throws {CorpusError} `not-found` if none was shared, or `newer-format`. */
export async function readPlan(corpus: Corpus, id: string): Promise<CrawlPlan> {
  const plan: CrawlPlan | null = JSON.parse(
    (await readCrawlNote(corpus.store, `${id} plan`)) ?? 'null',
  );
  if (!plan) throw new CorpusError('not-found', `${corpus.location} has no crawl ${id}.`);
  if (plan.format <= PLAN_FORMAT) return plan;
  throw new CorpusError(
    'newer-format',
    `Crawl ${id} was started by a later release. Upgrade Weblode to work on it.`,
  );
}
