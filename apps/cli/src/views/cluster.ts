import type { ClusterStatus, CrawlStatus, WorkerStatus } from '@weblode/cluster';
import { bold, dim } from '../terminal/style.js';
import { counted, formatCount, printable } from '../terminal/text.js';

const HOSTS_SHOWN = 3;

/** Nothing, unless a worker or a distributed crawl is there. */
export function clusterLines({ workers = [], crawls = [] }: Partial<ClusterStatus>): string[] {
  if (workers.length + crawls.length === 0) return [];
  return [
    ...crawls.flatMap(crawlLines),
    '',
    bold(counted(workers.length, 'worker')),
    ...(workers.length > 0 ? workers.map(workerLine) : [`  ${dim(advice(crawls))}`]),
  ];
}

function crawlLines({ seed, stored, queued, failed, pagesPerSecond }: CrawlStatus): string[] {
  const counts = Object.entries({ stored, queued, failed }).map(
    ([name, count]) => `${formatCount(count)} ${name}`,
  );
  return [
    '',
    `${bold('Crawling')} ${printable(seed)}`,
    `  ${counts.join(', ')}; ${pagesPerSecond} pages/s`,
  ];
}

function workerLine({ name, hosts }: WorkerStatus): string {
  const more = hosts.length > HOSTS_SHOWN ? `, and ${hosts.length - HOSTS_SHOWN} more` : '';
  return printable(`  ${name}  ${hosts.slice(0, HOSTS_SHOWN).join(', ') || 'idle'}${more}`);
}

function advice(crawls: CrawlStatus[]): string {
  const queue = crawls.find((crawl) => crawl.queue !== null)?.queue;
  return queue
    ? `Workers on ${queue} show only if --queue names it.`
    : 'Start one with `weblode worker`.';
}
