import { nextUrl, readCrawlNote, tallyUrls } from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';
import { type CrawlJob, getCrawlJob } from './jobs.js';
import { countOutcomes, type OutcomeCounts } from './outcomes.js';
import { reasonsIn, type Status } from './status.js';

/** How a crawl stands, over all its runs. */
export interface CrawlReport {
  /** Each of its URLs, by how it last ended. */
  counts: OutcomeCounts & { queued: number };
  /** Why URLs were not stored, commonest first. */
  reasons: Status['reasons'];
  /** Null unless its next step has been, or will be, some seconds in coming. */
  wait: Wait | null;
}

export interface Wait {
  host: string;
  /** The answer to a request for robots.txt or a page; or a rest that the site or the user asked for. */
  cause: 'robots' | 'answer' | 'crawl-delay' | 'slow-down' | 'delay';
  /** For an answer, how long it has been awaited; for a rest, how much is left. */
  seconds: number;
}

const NOTICEABLE_SECONDS = 2;

/**
 * It reads all the crawl's URLs, so call it sparingly.
 *
 * @throws {CorpusError} `not-found` or `newer-format`.
 */
export async function reportOnCrawl(corpus: Corpus, id: string): Promise<CrawlReport> {
  const wait = await waitOf(corpus, await getCrawlJob(corpus, id));
  return {
    counts: await countOutcomes(corpus.store, id),
    reasons: reasonsIn(await tallyUrls(corpus.store, id)),
    wait: wait && wait.seconds >= NOTICEABLE_SECONDS ? wait : null,
  };
}

async function waitOf({ store }: Corpus, { id, options }: CrawlJob): Promise<Wait | null> {
  const next = await nextUrl(store, id);
  if (!next) return null;
  const { url, state, readyAt, pace } = next;
  const { host, origin } = new URL(url);
  const hasRules = (await readCrawlNote(store, `${id} robots ${origin}`)) !== null;
  // Another crawl may be the one that has the host's attention.
  if (state === 'lent' || pace.open >= pace.parallel) {
    const seconds = Math.round((Date.now() - pace.lastStart) / 1000);
    return { host, cause: hasRules ? 'answer' : 'robots', seconds };
  }
  const seconds = Math.round((readyAt - Date.now()) / 1000);
  if (state === 'resting' || pace.penalty > 0) return { host, cause: 'slow-down', seconds };
  return { host, cause: pace.delay === options.delay ? 'delay' : 'crawl-delay', seconds };
}
