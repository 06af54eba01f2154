import { type Crawler, createCrawler, identify } from '@weblode/crawler';
import type { SqlFrontier, Wanted } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import type { Prepared } from '../ingest/prepare.js';
import { resolveUrls } from './destinations.js';
import type { CrawlPlan } from './plan.js';

export interface QueueOptions {
  /** Check again what has been fetched. One that was stopped carries on where it was. */
  readonly refresh?: boolean;
  /** Try again the seeds that were not stored, and failures that may have passed. Default true. */
  readonly retryFailures?: boolean;
}

/** Puts back in the queue what earlier runs, of this crawl or another, have left to do. */
export async function takeUpEarlierWork(
  corpus: Corpus,
  { seeds, settings }: CrawlPlan,
  frontier: SqlFrontier<Prepared>,
  { refresh = false, retryFailures = true }: QueueOptions,
): Promise<void> {
  const reached = await resolveUrls(corpus, seeds);
  const roots = [...new Set([...seeds, ...reached.map(({ finalUrl }) => finalUrl)])];
  const keys = new Set(roots.map((root) => identify(root).key));
  const interest = async (): Promise<Wanted> =>
    interestOf(await createCrawler(roots, settings), keys);
  const { depth, scope, include, exclude, media, allowPrivate, label } = settings;
  if (retryFailures) {
    await frontier.reopen({ kind: 'seeds', keys: [...keys] });
    await frontier.reopen({ kind: 'failures' });
  }
  if (depth !== 0) {
    const reach = JSON.stringify({ depth, scope, include, exclude, media, allowPrivate });
    await once(frontier, 'reach', reach, async () =>
      frontier.reopen({ kind: 'leftovers', wanted: await interest() }),
    );
  }
  if (label !== undefined) {
    await once(frontier, 'label', label, () => frontier.label(label));
    await corpus.store.documents.annotate(reached.flatMap(({ id }) => (id ? { id, label } : [])));
  }
  if (refresh) await startRefresh(frontier, await interest());
}

async function startRefresh(frontier: SqlFrontier<Prepared>, wanted: Wanted): Promise<void> {
  const unfinished = await frontier.readNote('refresh');
  const before = unfinished ? Number(unfinished) : await frontier.now();
  await frontier.writeNote('refresh', String(before));
  await frontier.reopen({ kind: 'stale', before, wanted });
}

/** For work that reads every known URL, which a crawl that is merely resumed should not redo. */
async function once(
  frontier: SqlFrontier<Prepared>,
  name: string,
  value: string,
  work: () => Promise<unknown>,
): Promise<void> {
  if ((await frontier.readNote(name)) === value) return;
  await work();
  await frontier.writeNote(name, value);
}

/** Which known URLs are this crawl's business: those in the scope of where its seeds lead. */
function interestOf({ admits, hasInScope }: Crawler, rootKeys: Set<string>): Wanted {
  return (request, own) => {
    if (rootKeys.has(request.key)) return true;
    if (own) return admits(request);
    // Another crawl's seeds, and the sites that they led to, are nothing special to this one.
    const asLink = { ...request, depth: Math.max(1, request.depth), trail: {} };
    return admits(asLink) && hasInScope(request.referrer ?? request.url);
  };
}

/** Once the queue has run dry, the next refresh is a new one. */
export async function closeRefresh(frontier: SqlFrontier<Prepared>): Promise<void> {
  if ((await frontier.readNote('refresh')) && (await frontier.pending()) === 0) {
    await frontier.writeNote('refresh', '');
  }
}
