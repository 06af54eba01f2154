import { type CrawlSummary, isLost, type OutcomeCounts } from '@weblode/corpus/crawl';
import type { Context } from '../context.js';
import { counted, formatCount, otherOutcomes } from '../terminal/text.js';

const MOST_SEEDS_NAMED = 10;

export function reportCrawl(summary: CrawlSummary, location: string, context: Context): void {
  const lost = summary.seeds.filter(isLost);
  for (const { finalUrl, message } of lost.slice(0, MOST_SEEDS_NAMED))
    context.fail(`${finalUrl}: ${message}.`);
  if (lost.length > MOST_SEEDS_NAMED) {
    context.fail(
      `${counted(lost.length - MOST_SEEDS_NAMED, 'more seed')} failed; \`weblode status\` lists them.`,
    );
  }
  const isAllSaid = lost.length === summary.seeds.length && summary.stored === 0;
  if (!isAllSaid) context.note(describeCrawl(summary, location));
}

function describeCrawl(summary: CrawlSummary, location: string): string {
  const { stored, changed, unchanged, gone, redirected, failed, skipped, queued } = summary;
  const listed = (names: readonly (keyof OutcomeCounts)[]): string[] =>
    names.map((name) => `${formatCount(summary[name])} ${name}`);
  const rest = otherOutcomes({ redirected, failed, skipped });
  const isRefresh = changed + unchanged + gone > 0;
  if (!isRefresh && stored + queued + rest.length === 0) {
    return `This crawl is already complete in ${location}. Add --refresh to check its pages again.`;
  }
  const pages = isRefresh
    ? `Refreshed ${location}: ${listed(['new', 'changed', 'unchanged', 'gone']).join(', ')}`
    : `Stored ${counted(stored, 'page')} in ${location}`;
  const command = `the same command${isRefresh ? ' without --refresh' : ''}`;
  return [
    `${pages}${rest}.`,
    ...(failed + skipped > 0 ? ['`weblode status` says why.'] : []),
    ...(queued > 0 ? [`${counted(queued, 'URL')} still queued; run ${command} to carry on.`] : []),
  ].join(' ');
}
