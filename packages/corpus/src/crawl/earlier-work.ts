import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { type Crawler, createCrawler, identify } from '@weblode/crawler';
import type { SqlFrontier, Wanted } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import { resolveUrls } from './destinations.js';
import type { CrawledPage } from './pages.js';
import type { CrawlPlan } from './plan.js';
import { withholdSecrets } from './secrets.js';

export interface QueueOptions {
  /** Start a new check of all that has been fetched. A crawl without it carries on with the last. */
  readonly refresh?: boolean;
  /** Try again the seeds that were not stored, and failures that may have passed. Default true. */
  readonly retryFailures?: boolean;
}

const slowHash = promisify<string, string, number, Buffer>(scrypt);

/** Puts back in the queue what earlier runs, of this crawl or another, have left to do. */
export async function takeUpEarlierWork(
  corpus: Corpus,
  plan: CrawlPlan,
  frontier: SqlFrontier<CrawledPage>,
  { refresh = false, retryFailures = true }: QueueOptions,
): Promise<void> {
  const { seeds, settings } = plan;
  const reached = await resolveUrls(corpus, seeds);
  const roots = [...new Set([...seeds, ...reached.map(({ finalUrl }) => finalUrl)])];
  const keys = new Set(roots.map((root) => identify(root).key));
  const interest = async (): Promise<Wanted> =>
    interestOf(await createCrawler(roots, settings), keys);
  const { depth, scope, include, exclude, media, allowPrivate, label } = settings;
  const { render, waitFor, scrolls } = settings;
  if (retryFailures) {
    await frontier.reopen({ kind: 'seeds', keys: [...keys] });
    if (!refresh) await frontier.reopen({ kind: 'failures' });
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
  if (retryFailures) await retryRefusals(frontier, plan, [...keys], interest);
  const checkAgain = async (): Promise<void> =>
    frontier.reopen({ kind: 'stale', wanted: await interest() });
  // Pages that were stored without their scripts, or with less patience, may have more to show.
  const manner = render ? JSON.stringify([render, waitFor, scrolls]) : '';
  await once(frontier, 'render', manner, async () => render && !refresh && checkAgain());
  if (refresh) await checkAgain();
}

/** What went wrong may go right with other credentials, or with patterns that keep a session. */
async function retryRefusals(
  frontier: SqlFrontier<CrawledPage>,
  { id, seeds, settings }: CrawlPlan,
  keys: string[],
  interest: () => Promise<Wanted>,
): Promise<void> {
  const { headers = {}, userAgent = '', include = [], exclude = [], maxBytes = '' } = settings;
  const retry = async (): Promise<void> =>
    frontier.reopen({ kind: 'refusals', wanted: await interest() });
  const passwords = seeds.flatMap((seed) => URL.parse(seed)?.password || []);
  const saved = settings.session ? JSON.stringify(settings.session) : '';
  const identity = [...Object.entries(headers).flat(), ...passwords, userAgent, saved].join('');
  const isSecret = withholdSecrets({ ...settings, seeds }).withheld.length > 0;
  // Too short and too slow to give a secret away, and enough to tell that it has changed.
  const mark = isSecret ? (await slowHash(identity, id, 3)).toString('hex') : identity;
  await once(frontier, 'identity', mark, async () => {
    await frontier.reopen({ kind: 'seeds', keys, always: true });
    await retry();
  });
  await once(frontier, 'limits', [include, exclude, maxBytes].join(' ').trimEnd(), retry);
}

/** For work that reads every known URL, which a crawl that is merely resumed should not redo. */
async function once(
  frontier: SqlFrontier<CrawledPage>,
  name: string,
  value: string,
  work: () => Promise<unknown>,
): Promise<void> {
  if (((await frontier.readNote(name)) ?? '') === value) return;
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
