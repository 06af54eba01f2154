import { wordSoundAgreement } from '@weblode/sound-analysis';
import { type LinkReport, reportOnLinks, STUDY_2004 } from '@weblode/sound-links';
import type { Store } from '@weblode/store';
import type { Corpus } from '../corpus.js';
import { storedFeatures } from './analysis/stored-features.js';
import { listSounds, tally } from './list.js';
import type { SoundOptions, SoundRow, SoundState } from './sound.js';

const MOST_POINTS = 200;

export interface SoundReport extends LinkReport {
  discovery: Discovery;
  /** Null until three files have been analysed. */
  agreement: Agreement | null;
  /** What came of fetching the files. Those that are `not-audio` are in no other table. */
  states: { state: SoundState; files: number }[];
  /** The figures of Knopke (2004), for comparison. */
  study2004: typeof STUDY_2004;
}

/** Describes the sound links of the selected pages, holding them all in memory. */
export async function reportSounds(
  corpus: Corpus,
  options: SoundOptions = {},
): Promise<SoundReport> {
  const rows: SoundRow[] = [];
  const states = new Map<string, SoundState>();
  for await (const row of listSounds(corpus, options)) {
    states.set(row.url, row.state);
    if (row.state !== 'not-audio') rows.push(row);
  }
  const pages = await corpus.store.documents.count({ where: options.where, not: options.not });
  return {
    ...reportOnLinks(rows, { pages }),
    discovery: await discoveryOf(corpus, rows, options),
    agreement: await agreementOf(corpus.store, rows),
    states: tally(states.values()).map(([state, files]) => ({ state, files })),
    study2004: STUDY_2004,
  };
}

const FILES = { fewest: 3, most: 400 };

/** Whether files that are described alike also sound alike. */
export interface Agreement {
  /** The analysed files that were compared, each with each. */
  files: number;
  /** Spearman's, of TF-IDF cosine with audio similarity; null if either never varies. */
  correlation: number | null;
}

/** Null with fewer than three analysed files. Of very many, an evenly spaced sample is taken. */
async function agreementOf(store: Store, rows: readonly SoundRow[]): Promise<Agreement | null> {
  const analyzed = rows.filter(({ state }) => state === 'analyzed');
  const urls = [...new Set(analyzed.map(({ url }) => url))];
  const stride = Math.ceil(urls.length / FILES.most);
  const sample = urls.filter((_, i) => i % stride === 0);
  const features = await storedFeatures(store, sample);
  if (features.size < FILES.fewest) return null;

  const texts = new Map([...features.keys()].map((url) => [url, [] as string[]]));
  for (const { url, name, anchor, around } of analyzed) {
    for (const term of [name, anchor, around].flat()) texts.get(url)?.push(term);
  }
  const sounds = Array.from(features, ([url, own]) => ({
    terms: texts.get(url) ?? [],
    features: own,
  }));
  return { files: sounds.length, correlation: wordSoundAgreement(sounds) };
}

export interface DiscoveryPoint {
  pages: number;
  files: number;
}

/** Sound found against pages fetched, taking the pages in the order they were stored. */
export interface Discovery {
  /** From no pages to all of them, with a point where files were found; thinned to about 200. */
  points: DiscoveryPoint[];
  /** The pages after which half, and nine tenths, of the files were known; null if there is none. */
  pagesTo50: number | null;
  pagesTo90: number | null;
}

async function discoveryOf(
  corpus: Corpus,
  rows: readonly SoundRow[],
  { where, not, signal }: SoundOptions,
): Promise<Discovery> {
  const urlsOn = new Map(rows.map(({ page }) => [page, [] as string[]]));
  for (const { page, url } of rows) urlsOn.get(page)?.push(url);

  const found = new Set<string>();
  const steps: DiscoveryPoint[] = [];
  let pages = 0;
  for await (const { id } of corpus.store.documents.read({ where, not })) {
    signal?.throwIfAborted();
    pages++;
    for (const url of urlsOn.get(id) ?? []) found.add(url);
    if (found.size > (steps.at(-1)?.files ?? 0)) steps.push({ pages, files: found.size });
  }
  const pagesTo = (percent: number): number | null =>
    steps.find(({ files }) => 100 * files >= percent * found.size)?.pages ?? null;
  const stride = Math.ceil(steps.length / MOST_POINTS);
  const kept = steps.filter(
    (step, i) => (steps.length - 1 - i) % stride === 0 && step.pages < pages,
  );
  return {
    points: [{ pages: 0, files: 0 }, ...kept, { pages, files: found.size }],
    pagesTo50: pagesTo(50),
    pagesTo90: pagesTo(90),
  };
}
