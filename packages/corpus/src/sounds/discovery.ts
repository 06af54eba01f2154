import type { Corpus } from '../corpus.js';
import type { SoundOptions } from './filters.js';
import type { SoundRow } from './sound.js';

const MOST_POINTS = 200;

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

export async function discoveryOf(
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
