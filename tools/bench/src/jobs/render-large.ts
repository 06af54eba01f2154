import { assertSameWork, median, QUICK, type Score } from '../compare.js';
import { residentMegabytes } from '../process.js';
import { crawlWithWeblode } from './crawl/weblode.js';
import { serveMixedSite } from './render/mixed-site.js';

const PAGES = QUICK ? 200 : 2000;
const PARTS = 4;
const SAMPLE_EVERY = 10;

/** One long crawl of React and Vue pages, with its memory read as the site serves them. */
export async function run(): Promise<Score[]> {
  const samples: number[] = [];
  let served = 0;
  const site = await serveMixedSite(PAGES, ['react', 'vue'], () => {
    if (++served % SAMPLE_EVERY > 0) return;
    samples.push(residentMegabytes(process.pid) - process.memoryUsage.rss() / 2 ** 20);
  });
  const crawled = await crawlWithWeblode([
    `${site.origin}/react/0`,
    '--per-host',
    '4',
    '--render',
    'always',
  ]).finally(site.close);
  assertSameWork('Pages', crawled.pages, PAGES);
  const size = samples.length / PARTS;
  const parts = Array.from({ length: PARTS }, (_, i) =>
    median(samples.slice(i * size, (i + 1) * size)),
  );
  return [
    { name: 'CPU ms a page', value: (1000 * crawled.cpuSeconds) / PAGES },
    {
      name: 'memory in the last quarter, over that in the second',
      value: parts[PARTS - 1] / parts[1],
      atMost: 1.1,
      details: [`median MB in each quarter: ${parts.map(Math.round).join(', ')}`],
    },
  ];
}
