import { type FetchEachOptions, fetchEach, REASONS } from '@weblode/crawler';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { linkedFiles } from './list.js';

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
    const { mime } = await (await corpus.extractor()).detect(fetched.body, {
      signal: options.signal,
    });
    if (PLAYABLE.test(mime)) return { mime, bytes: fetched.body };
  }
  throw new CorpusError('unreachable-seed', `${url} cannot be played: ${fault}.`);
}

async function pageOffering(corpus: Corpus, url: string): Promise<string | null> {
  for await (const { file, link } of linkedFiles(corpus, {}))
    if (file.url === url) return link.page;
  return null;
}
