import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '@weblode/test-support/server';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { debianFiles, pythonPeer } from '../peers.js';
import { type Measurement, measure } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { type Crawled, crawlWithWeblode } from './crawl/weblode.js';

const SPIDER = fileURLToPath(new URL('crawl/spider.py', import.meta.url));
/** Scrapy's default. */
const PER_HOST = 8;

/** Two Debian manuals on loopback. Scrapy writes title, text and links to a file; we also index. */
export function run(): Promise<Score[]> {
  return inScratchFolder(compare);
}

async function compare(folder: string): Promise<Score[]> {
  const python = pythonPeer();
  const docs = (name: string, path: string): string =>
    join(debianFiles(name), 'usr/share/doc', path);
  symlinkSync(docs('postgresql-doc-15', 'postgresql-doc-15/html'), join(folder, 'postgresql'));
  symlinkSync(docs('sqlite3-doc', 'sqlite3'), join(folder, 'sqlite'));
  const server = await serveFolder(folder);
  const seeds = ['postgresql', 'sqlite'].map((name) => `${server.origin}/${name}/index.html`);
  try {
    const rounds = await alternate(
      () => crawlWithWeblode([...seeds, '--per-host', String(PER_HOST)]),
      () => crawlWithScrapy(python, seeds, join(folder, 'pages.jsonl')),
    );
    for (const { ours, peer } of rounds) assertSameWork('Pages', ours.pages, peer.pages, 0.01);
    const oneAtATime = await crawlWithWeblode(seeds);
    const peak = Math.max(...rounds.map(({ ours }) => ours.peakMegabytes));
    return [
      { name: 'pages', value: rounds[0].ours.pages },
      ratio('CPU ms a page, over Scrapy', rounds, cpuAPage, { atMost: 0.5 }),
      ratio('wall seconds, over Scrapy', rounds, ({ wallSeconds }) => wallSeconds),
      { name: 'peak MB', value: peak, atMost: 250 },
      { name: 'peak MB, Scrapy', value: rounds[0].peer.peakMegabytes },
      { name: 'CPU ms a page, one request at a time', value: cpuAPage(oneAtATime) },
    ];
  } finally {
    await server.close();
  }
}

async function crawlWithScrapy(python: string, seeds: string[], output: string): Promise<Crawled> {
  const measured: Measurement = await measure(python, [SPIDER, output, ...seeds]);
  return { ...measured, pages: readFileSync(output, 'utf8').trimEnd().split('\n').length };
}

function cpuAPage({ cpuSeconds, pages }: Crawled): number {
  return (1000 * cpuSeconds) / pages;
}
