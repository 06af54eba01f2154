import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '@weblode/render';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { type Measurement, measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { paragraphsAt, renderPeers, serveMixedSite } from './render/mixed-site.js';

const PAGES = 500;
const CRAWLEE = fileURLToPath(new URL('render/crawlee.mjs', import.meta.url));

/** Static pages among a React app and a Vue app, beside Crawlee's adaptive crawler. */
export async function run(): Promise<Score[]> {
  const site = await serveMixedSite(PAGES, ['static', 'react', 'static', 'vue', 'static']);
  const seed = `${site.origin}/static/0`;
  const rounds = await alternate(
    () => crawlWithWeblode(seed),
    () => crawlWithCrawlee(seed),
  ).finally(site.close);
  for (const { ours, peer } of rounds) {
    assertSameWork('Whole pages of ours', wholePagesIn(ours), PAGES);
    assertSameWork('Whole pages', wholePagesIn(ours), wholePagesIn(peer), 0.01);
  }
  return [
    { name: 'pages with all their text', value: wholePagesIn(rounds[0].ours), atLeast: PAGES },
    ratio('CPU seconds, over Crawlee', rounds, ({ cpuSeconds }) => cpuSeconds, { atMost: 0.5 }),
    ratio('peak MB, over Crawlee', rounds, ({ peakMegabytes }) => peakMegabytes),
  ];
}

function crawlWithWeblode(seed: string): Promise<Measurement> {
  return inScratchFolder(async (folder) => {
    const weblode = (...args: string[]): Promise<Measurement> =>
      measure(process.execPath, [WEBLODE, ...args, '--db', join(folder, 'bench.db')]);
    const measured = await weblode('crawl', seed, '--render', 'auto');
    return { ...measured, stdout: (await weblode('export', '--json')).stdout };
  });
}

function crawlWithCrawlee(seed: string): Promise<Measurement> {
  return inScratchFolder((cwd) =>
    measure(process.execPath, [CRAWLEE, renderPeers(), findBrowser(), seed], { cwd }),
  );
}

function wholePagesIn({ stdout }: Measurement): number {
  const pages = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return pages.filter(({ id, text }) => paragraphsAt(id, PAGES).every((it) => text.includes(it)))
    .length;
}
