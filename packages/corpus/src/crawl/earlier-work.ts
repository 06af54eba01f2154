import { createCrawler, identify } from '@weblode/crawler';
import type { SqlFrontier, Wanted } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import type { Prepared } from '../ingest/prepare.js';
import { resolveUrls } from './destinations.js';
import type { CrawlPlan } from './plan.js';

/** Each step reads every known URL, so notes keep a crawl that is merely resumed from redoing it. */
export async function takeUpEarlierWork(
  corpus: Corpus,
  plan: CrawlPlan,
  frontier: SqlFrontier<Prepared>,
  refresh: boolean,
): Promise<void> {
  const { depth, scope, include, exclude, media, label } = plan.settings;
  const wanted = await interestOf(corpus, plan);
  await once(
    frontier,
    'reach',
    JSON.stringify({ depth, scope, include, exclude, media }),
    async () => {
      if (depth !== 0) await frontier.reopen({ kind: 'leftovers', wanted });
    },
  );
  if (label !== undefined) await once(frontier, 'label', label, () => frontier.label(label));
  if (!refresh) return;
  const unfinished = await frontier.readNote('refresh');
  const before = unfinished ? Number(unfinished) : await frontier.now();
  await frontier.writeNote('refresh', String(before));
  await frontier.reopen({ kind: 'stale', before, wanted });
}

async function once(
  frontier: SqlFrontier<Prepared>,
  name: string,
  value: string,
  work: () => Promise<void>,
): Promise<void> {
  if ((await frontier.readNote(name)) === value) return;
  await work();
  await frontier.writeNote(name, value);
}

/** Which known URLs are this crawl's business: those in the scope of where its seeds lead. */
async function interestOf(corpus: Corpus, { seeds, settings }: CrawlPlan): Promise<Wanted> {
  const reached = (await resolveUrls(corpus, seeds)).map(({ finalUrl }) => finalUrl);
  const roots = [...seeds, ...reached];
  const rootKeys = new Set(roots.map((root) => identify(root).key));
  const { covers } = await createCrawler(roots, settings);
  return (request, own) => {
    if (rootKeys.has(request.key)) return true;
    if (own) return covers(request);
    // Another crawl's seeds, and the sites that they led to, are nothing special to this one.
    return covers({ ...request, depth: Math.max(1, request.depth), trail: {} });
  };
}

/** Once the queue has run dry, the next refresh is a new one. */
export async function closeRefresh(frontier: SqlFrontier<Prepared>): Promise<void> {
  if ((await frontier.readNote('refresh')) && (await frontier.pending()) === 0) {
    await frontier.writeNote('refresh', '');
  }
}
