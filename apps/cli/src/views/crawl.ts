import type { CrawlSummary } from '@weblode/corpus/crawl';
import { isLost } from '@weblode/corpus/crawl';
import type { Context } from '../context.js';
import { counted, formatCount } from '../terminal/text.js';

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

function describeCrawl(
  { seeds: _, queued, stored, ...others }: CrawlSummary,
  location: string,
): string {
  const rest = Object.entries(others)
    .filter(([, count]) => count > 0)
    .map(([outcome, count]) => `; ${formatCount(count)} ${outcome}`);
  if (stored + queued + rest.length === 0) {
    return `This crawl is already complete in ${location}. Add --refresh to check its pages again.`;
  }
  return [
    `Stored ${counted(stored, 'page')} in ${location}${rest.join('')}.`,
    ...(others.failed + others.skipped > 0 ? ['`weblode status` says why.'] : []),
    ...(queued > 0
      ? [`${counted(queued, 'URL')} still queued; run the same command to carry on.`]
      : []),
  ].join(' ');
}
