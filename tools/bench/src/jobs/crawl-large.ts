import { serve } from '@weblode/test-support/server';
import { assertSameWork, QUICK, type Score } from '../compare.js';
import { generatedPage } from './crawl/generated-site.js';
import { crawlWithWeblode } from './crawl/weblode.js';

const PAGES = QUICK ? 20_000 : 200_000;
const PARTS = 10;

/** One long crawl, with its rate read from the server's side. */
export async function run(): Promise<Score[]> {
  const marks: number[] = [];
  let served = 0;
  const server = await serve(({ url = '' }, response) => {
    const [, number] = /^\/page\/(\d+)$/.exec(url) ?? [];
    if (number === undefined) return void response.writeHead(404).end();
    if (served++ % (PAGES / PARTS) === 0 || served === PAGES) marks.push(performance.now());
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(generatedPage(Number(number), PAGES));
  });
  const crawled = await crawlWithWeblode([`${server.origin}/page/0`, '--per-host', '8']).finally(
    server.close,
  );
  assertSameWork('Pages', crawled.pages, PAGES);
  const rates = marks.slice(1).map((mark, i) => (1000 * (PAGES / PARTS)) / (mark - marks[i]));
  return [
    { name: 'pages', value: crawled.pages },
    { name: 'pages a second', value: PAGES / crawled.wallSeconds },
    { name: 'CPU ms a page', value: (1000 * crawled.cpuSeconds) / PAGES },
    { name: 'peak MB', value: crawled.peakMegabytes, atMost: 350 },
    {
      // The first tenth has the compiler's warm-up in it, which would flatter this ratio.
      name: 'rate in the last tenth, over that in the second',
      value: rates[PARTS - 1] / rates[1],
      atLeast: 0.9,
      details: [`pages a second in each tenth: ${rates.map(Math.round).join(', ')}`],
    },
  ];
}
