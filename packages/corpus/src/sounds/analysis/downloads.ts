import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import {
  type CrawlSettings,
  createCrawler,
  type FetchEachOptions,
  type Fetched,
  fetchEach,
  REASONS,
} from '@weblode/crawler';
import { UNEXAMINED } from '@weblode/sound-analysis';
import type { Corpus } from '../../corpus.js';
import { CorpusError } from '../../errors.js';
import { type LinkedFile, linkedFiles } from '../list.js';
import type { AnalyzedSound } from '../sound.js';

type Download = Pick<Fetched, 'url' | 'body' | 'reason' | 'detail' | 'size'>;

/** Sound files are large, and each download is held in memory. */
export const DEFAULTS = { maxBytes: 128 * 2 ** 20, timeout: 300_000, concurrency: 4 };

export async function* downloads(
  urls: string[],
  options: FetchEachOptions & { maxBytes: number },
): AsyncGenerator<Download> {
  const { timeout = DEFAULTS.timeout, concurrency = DEFAULTS.concurrency } = options;
  for (const url of urls) if (!isOnTheWeb(url)) yield await readLocal(url, options.maxBytes);
  yield* fetchEach(urls.filter(isOnTheWeb), { ...options, timeout, concurrency });
}

export function isOnTheWeb(url: string): boolean {
  return /^https?:/i.test(url) && URL.canParse(url);
}

/** Tells the URLs that a crawl with this scope would reach, if these pages were its seeds. */
export async function reachAround(
  pages: Iterable<string>,
  scope: CrawlSettings['scope'],
): Promise<(url: string) => boolean> {
  const { hasInScope } = await createCrawler([...pages].filter(isOnTheWeb), { scope });
  if (scope === 'any') return isOnTheWeb;
  return (url) => isOnTheWeb(url) && hasInScope(url);
}

/** A `file:` link counts only in a page that is itself a file: the web has no say over our disk. */
export function isLocal({ link }: LinkedFile): boolean {
  return link.url.startsWith('file:///') && isAbsolute(link.page);
}

async function readLocal(url: string, maxBytes: number): Promise<Download> {
  const lost = { url, body: null, reason: 'unreadable' } as const;
  try {
    const facts = await stat(new URL(url));
    if (!facts.isFile()) return { ...lost, detail: 'not a file' };
    if (facts.size <= maxBytes) return { url, body: await readFile(new URL(url)) };
    const detail = `more than ${maxBytes} bytes`;
    return { ...lost, reason: 'too-large', detail, size: facts.size };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { ...lost, ...(code === 'ENOENT' && { reason: 'not-found' }), detail: code ?? message };
  }
}

export function withoutBody({ url, reason = 'unreadable', detail, size }: Download): AnalyzedSound {
  if (reason === 'too-large') {
    return { ...UNEXAMINED, url, state: reason, detail: detail ?? null, size: size ?? null };
  }
  const isMissingFile = reason === 'not-found' && url.startsWith('file:');
  const cause = isMissingFile ? 'there is no such file' : REASONS[reason];
  const why = detail ? `${cause} (${detail})` : cause;
  return { ...UNEXAMINED, url, state: reason === 'not-found' ? 'dead' : 'failed', detail: why };
}

export interface FetchedSound {
  /** By its bytes, whatever its server said. */
  mime: string;
  bytes: Uint8Array;
}

/** Ogg, MP4 and ASF hold sound under these types too. */
const PLAYABLE = /^(?:audio\/|video\/|application\/(?:ogg|mp4)$)/;

/**
 * Downloads a file that a stored page offers as sound, as politely as a crawl.
 *
 * @throws {CorpusError} `not-found` if no stored page does, or `unreachable-seed` if the file
 * cannot be fetched or is no sound.
 */
export async function fetchSound(
  corpus: Corpus,
  url: string,
  options: Pick<FetchEachOptions, 'maxBytes' | 'allowPrivate' | 'refusePrivate' | 'signal'> = {},
): Promise<FetchedSound> {
  const page = await pageOffering(corpus, url);
  if (page === null) {
    throw new CorpusError('not-found', `No stored page has a sound link to ${url}.`);
  }
  const trustedHosts = [URL.parse(page)?.hostname ?? []].flat();
  let fault = 'it is not a sound file';
  for await (const fetched of fetchEach([url], { ...options, trustedHosts, retries: 0 })) {
    if (fetched.reason) fault = REASONS[fetched.reason];
    if (!fetched.body) continue;
    const pool = await corpus.extractor();
    const { mime } = await pool.detect(fetched.body, { signal: options.signal });
    if (PLAYABLE.test(mime)) return { mime, bytes: fetched.body };
  }
  throw new CorpusError('unreachable-seed', `${url} cannot be played: ${fault}.`);
}

async function pageOffering(corpus: Corpus, url: string): Promise<string | null> {
  for await (const { file, link } of linkedFiles(corpus, {}))
    if (file.url === url) return link.page;
  return null;
}
