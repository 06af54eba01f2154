import { crawl, MemoryFrontier } from '../src/index.js';

/** Crawls to the end. `ends` has, by path, each URL's reason or else its outcome. */
export async function crawled(seeds, options = {}) {
  const results = [];
  for await (const result of crawl(seeds, options)) results.push(result);
  const pathOf = ({ url }) => url.slice(new URL(url).origin.length);
  return {
    results,
    at: (path) => results.findLast((result) => pathOf(result) === path),
    ends: Object.fromEntries(results.map((each) => [pathOf(each), each.reason ?? each.outcome])),
    stored: results.filter(({ outcome }) => outcome === 'stored').map(pathOf),
  };
}

/** Also gives, by URL, the reason for each link that was recorded but not queued. */
export async function crawledWithSkips(seeds, options = {}) {
  const skips = {};
  class Watched extends MemoryFrontier {
    complete(lease, completion) {
      for (const { url, skip } of completion.links) if (skip) skips[url] = skip.reason;
      return super.complete(lease, completion);
    }
  }
  return { ...(await crawled(seeds, { ...options, frontier: new Watched() })), skips };
}
