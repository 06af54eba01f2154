import { type CrawlSettings, createCrawler } from '@weblode/crawler';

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
