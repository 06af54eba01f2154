import type { CrawlSettings, FetchEachOptions } from '@weblode/crawler';
import { examineSound, findFfmpeg } from '@weblode/sound-analysis';
import { putSoundFile } from '@weblode/store/sounds';
import type { Corpus } from '../../corpus.js';
import { linkedFiles } from '../list.js';
import {
  type AnalyzedSound,
  limitOf,
  type SoundFile,
  type SoundOptions,
  type SoundState,
} from '../sound.js';
import { DEFAULTS, downloads, isLocal, isOnTheWeb, reachAround, withoutBody } from './downloads.js';
import { storedFeatures } from './stored-features.js';

export interface AnalyzeOptions extends SoundOptions, Omit<FetchEachOptions, 'follows' | 'signal'> {
  /** How far from the pages that link to sound a file may be, redirects included. Default `host`. */
  scope?: CrawlSettings['scope'];
  /** Take up at most this many files, leaving the rest for another run. */
  limit?: number;
  /** Fetch again the files that have a result. */
  refresh?: boolean;
  /** Also read the `file:` links of pages that were added from disk. */
  localFiles?: boolean;
  onResult?: (sound: AnalyzedSound) => unknown;
}

export interface AnalyzeSummary {
  /** What came of the files that this run took up. */
  states: Partial<Record<SoundState, number>>;
  /** Files that have a result from an earlier run. */
  done: number;
  /** Files left out by `scope`, by not having an HTTP address, and by `limit`. */
  outOfScope: number;
  unfetchable: number;
  left: number;
}

/**
 * Fetches sound files politely, and stores their tags and features. Each result is stored as it
 * comes, so the same call carries on after a stop. A file that is dead or is not audio is a result.
 *
 * @throws {CorpusError} `invalid-option` or `nothing-selected`.
 */
export async function analyzeSounds(
  corpus: Corpus,
  options: AnalyzeOptions = {},
): Promise<AnalyzeSummary> {
  const { signal, onProgress, maxBytes = DEFAULTS.maxBytes } = options;
  const limit = options.limit === undefined ? undefined : limitOf(options);
  const files = new Map<string, SoundFile>();
  const pages = new Set<string>();
  const local = new Set<string>();
  for await (const linked of linkedFiles(corpus, options)) {
    files.set(linked.file.url, linked.file);
    pages.add(linked.link.page);
    if (options.localFiles && isLocal(linked)) local.add(linked.file.url);
  }
  const ffmpeg = await findFfmpeg();
  const current = await storedFeatures(corpus.store, files.keys());
  const isNew = (file: SoundFile): boolean =>
    !current.has(file.url) && isWorthTrying(file, ffmpeg, maxBytes);
  const pending = [...files.values()]
    .filter((file) => options.refresh || isNew(file))
    // New files go first, so that with a limit old failures cannot hold up the rest.
    .sort((a, b) => Number(a.state !== 'not-fetched') - Number(b.state !== 'not-fetched'))
    .map(({ url }) => url);
  const follows = await reachAround(pages, options.scope);
  const fetchable = pending.filter((url) => local.has(url) || isOnTheWeb(url));
  const inScope = fetchable.filter((url) => local.has(url) || follows(url));
  const taken = inScope.slice(0, limit);
  const summary: AnalyzeSummary = {
    states: {},
    done: files.size - pending.length,
    outOfScope: fetchable.length - inScope.length,
    unfetchable: pending.length - fetchable.length,
    left: inScope.length - taken.length,
  };

  // The files' addresses were written by others: only the pages' own hosts may be private.
  const trustedHosts = [...pages].filter(isOnTheWeb).map((page) => new URL(page).hostname);
  let done = 0;
  for await (const download of downloads(taken, { trustedHosts, ...options, maxBytes, follows })) {
    signal?.throwIfAborted();
    onProgress?.({ phase: 'Analysing', done: done++, total: taken.length });
    if (download.reason === 'out-of-scope') {
      summary.outOfScope++;
      continue;
    }
    const { url, body } = download;
    const sound: AnalyzedSound = body
      ? { url, ...(await examineSound(body, { reader: await corpus.extractor(), ffmpeg, signal })) }
      : withoutBody(download);
    // A host that is down today says nothing against what was measured before.
    if (sound.state !== 'failed' || !current.has(sound.url))
      await putSoundFile(corpus.store, sound);
    summary.states[sound.state] = (summary.states[sound.state] ?? 0) + 1;
    await options.onResult?.(sound);
  }
  return summary;
}

function isWorthTrying(file: SoundFile, ffmpeg: string | null, maxBytes: number): boolean {
  const { state, size } = file;
  if (state === 'needs-decoder') return ffmpeg !== null;
  if (state === 'too-large') return (size ?? 0) <= maxBytes;
  return state !== 'dead' && state !== 'not-audio' && state !== 'undecoded';
}
