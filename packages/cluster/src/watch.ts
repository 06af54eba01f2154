import type { Corpus, Progress, TaskOptions } from '@weblode/corpus';
import type { CrawlSummary } from '@weblode/corpus/crawl';
import { assertSignedIn, resolveUrls } from '@weblode/corpus/crawl';
import { readRuns } from '@weblode/store/crawls';
import { pagesIn, pauseAfter, type Run, rateOf, type Standing, standingOf } from './run.js';

/** Each look reports progress if that is due, and gives the summary once the run has ended. */
export function watch(
  corpus: Corpus,
  run: Run,
  seeds: readonly string[],
  { onProgress }: TaskOptions,
): () => Promise<CrawlSummary | null> {
  let reportAt = 0;
  return async () => {
    // The same command on another machine begins a new run, which this one then follows.
    const hasEnded = (await readRuns(corpus.store)).every(({ crawl }) => crawl !== run.crawl);
    const began = performance.now();
    if (!hasEnded && (!onProgress || began < reportAt)) return null;
    const standing = await standingOf(corpus.store, run);
    reportAt = performance.now() + pauseAfter(began);
    onProgress?.(progressOf(run, standing));
    if (!hasEnded) return null;
    await assertSignedIn(corpus.store, run.crawl);
    return { ...standing, seeds: await resolveUrls(corpus, seeds) };
  };
}

function progressOf(run: Run, standing: Standing): Progress {
  const { queued, failed } = standing;
  const done = pagesIn(standing);
  const detail = `${rateOf(run, standing)} pages/s, ${queued} queued, ${failed} failed`;
  return { phase: 'Crawling', done, total: done + queued, detail };
}
