import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { type Crawler, createCrawler, identify } from '@weblode/crawler';
import type { SqlFrontier, Wanted } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import { resolveUrls } from './destinations.js';
import { type CrawlPlan, withholdSecrets } from './plan.js';

export interface QueueOptions {
  /** Start a new check of all that has been fetched. A crawl without it carries on with the last. */
  readonly refresh?: boolean;
  /** Try again the seeds that were not stored, and failures that may have passed. Default true. */
  readonly retryFailures?: boolean;
}

const slowHash = promisify<string, string, number, Buffer>(scrypt);

/** Puts back in the queue what earlier runs, of this crawl or another, have left to do. */
export async function takeUpEarlierWork<Content>(
  corpus: Corpus,
  plan: CrawlPlan,
  frontier: SqlFrontier<Content>,
  { refresh = false, retryFailures = true }: QueueOptions,
): Promise<void> {
  const { seeds, settings } = plan;
  const reached = await resolveUrls(corpus, seeds);
  const roots = [...new Set([...seeds, ...reached.map(({ finalUrl }) => finalUrl)])];
  const keys = [...new Set(roots.map((root) => identify(root).key))];
  async function reopen(kind: 'leftovers' | 'refusals' | 'stale'): Promise<void> {
    const wanted = interestOf(await createCrawler(roots, settings), new Set(keys));
    await frontier.reopen({ kind, wanted });
  }
  /** For work that reads every known URL, which a crawl that is merely resumed should not redo. */
  async function whenChanged(name: string, value: string, work: () => unknown): Promise<void> {
    if (((await frontier.readNote(name)) ?? '') === value) return;
    await work();
    await frontier.writeNote(name, value);
  }

  const { depth, scope, include, exclude, media, allowPrivate, maxBytes, label } = settings;
  if (retryFailures) {
    await frontier.reopen({ kind: 'seeds', keys });
    if (!refresh) await frontier.reopen({ kind: 'failures' });
  }
  const reach = JSON.stringify({ depth, scope, include, exclude, media, allowPrivate });
  if (depth !== 0) await whenChanged('reach', reach, () => reopen('leftovers'));
  if (label !== undefined) {
    await whenChanged('label', label, () => frontier.label(label));
    await corpus.store.documents.annotate(reached.flatMap(({ id }) => (id ? { id, label } : [])));
  }
  // What went wrong may go right with other credentials, or with patterns that keep a session.
  if (retryFailures) {
    await whenChanged('identity', await identityOf(plan), async () => {
      await frontier.reopen({ kind: 'seeds', keys, always: true });
      await reopen('refusals');
    });
    const limits = [include, exclude, maxBytes].join(' ').trimEnd();
    await whenChanged('limits', limits, () => reopen('refusals'));
  }
  // Pages that were stored without their scripts, or with less patience, may have more to show.
  const { render, waitFor, scrolls } = settings;
  const manner = render ? JSON.stringify([render, waitFor, scrolls]) : '';
  await whenChanged('render', manner, () => render && !refresh && reopen('stale'));
  if (refresh) await reopen('stale');
}

/** A secret's mark is too short and too slow to give it away, and enough to tell that it has changed. */
async function identityOf({ id, seeds, settings }: CrawlPlan): Promise<string> {
  const { headers = {}, userAgent = '', session } = settings;
  const passwords = seeds.flatMap((seed) => URL.parse(seed)?.password || []);
  const saved = session ? JSON.stringify(session) : '';
  const identity = [...Object.entries(headers).flat(), ...passwords, userAgent, saved].join('');
  const isSecret = withholdSecrets({ ...settings, seeds }).withheld.length > 0;
  return isSecret ? (await slowHash(identity, id, 3)).toString('hex') : identity;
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
