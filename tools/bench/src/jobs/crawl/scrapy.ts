import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '@weblode/test-support/server';
import { alternate, assertSameWork, ratio, type Score } from '../../compare.js';
import { pythonPeer } from '../../peers.js';
import { measure } from '../../process.js';
import { type Crawled, crawlWithWeblode } from './weblode.js';

const SPIDER = fileURLToPath(new URL('spider.py', import.meta.url));
/** Scrapy's default. */
const PER_HOST = 8;

/** Crawls a folder on loopback. Scrapy writes title, text and links to a file; we also index. */
export async function compareWithScrapy(folder: string, starts: string[]): Promise<Score[]> {
  const python = pythonPeer();
  const server = await serveFolder(folder);
  const seeds = starts.map((path) => `${server.origin}/${path}`);
  try {
    // The first run after an install fills the code cache.
    await crawlWithWeblode([...seeds, '--max-pages', '20']);
    const rounds = await alternate(
      () => crawlWithWeblode([...seeds, '--per-host', String(PER_HOST)]),
      () => crawlWithScrapy(python, seeds, join(folder, 'pages.jsonl')),
    );
    for (const { ours, peer } of rounds) assertSameWork('Pages', ours.pages, peer.pages, 0.01);
    const peak = Math.max(...rounds.map(({ ours }) => ours.peakMegabytes));
    return [
      { name: 'pages', value: rounds[0].ours.pages },
      ratio('CPU ms a page, over Scrapy', rounds, cpuAPage, { atMost: 0.33 }),
      ratio('wall seconds, over Scrapy', rounds, ({ wallSeconds }) => wallSeconds),
      { name: 'peak MB', value: peak, atMost: 250 },
      { name: 'peak MB, Scrapy', value: rounds[0].peer.peakMegabytes },
    ];
  } finally {
    await server.close();
  }
}

async function crawlWithScrapy(python: string, seeds: string[], output: string): Promise<Crawled> {
  const measured = await measure(python, [SPIDER, output, ...seeds]);
  return { ...measured, pages: readFileSync(output, 'utf8').trimEnd().split('\n').length };
}

function cpuAPage({ cpuSeconds, pages }: Crawled): number {
  return (1000 * cpuSeconds) / pages;
}
