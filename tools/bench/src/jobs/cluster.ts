import type { ChildProcess } from 'node:child_process';
import { assertSameWork, QUICK, type Score } from '../compare.js';
import { usageOf } from '../process.js';
import { Rig } from './cluster/rig.js';

const LATENCY_MS = 100;
const HOSTS = 100;
/** Few enough that waiting, not this one machine's CPU, is what holds a worker back. */
const NARROW = 3;
const DEFAULT_CONCURRENCY = 16;

const DATA_BYTES = `select sum(pg_total_relation_size(oid)) from pg_class
  where relkind = 'r' and relnamespace = 'weblode'::regnamespace`;
const LOG_BYTES = `select pg_current_wal_lsn() - '0/0'`;

/** Throughput for 1, 2 and 4 workers against slow servers, and what a page costs. */
export async function run(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const concurrency of [NARROW, DEFAULT_CONCURRENCY]) {
    for (const workers of [1, 2, 4]) {
      const pagesAHost = (QUICK ? 1 : 3) * (concurrency === NARROW ? 4 * workers : 20);
      const [rate, ...costs] = await crawlWith(workers, concurrency, pagesAHost);
      scores.push(rate, ...(workers === 1 && concurrency !== NARROW ? costs : []));
    }
  }
  return scores;
}

async function crawlWith(count: number, concurrency: number, pagesAHost: number): Promise<Score[]> {
  await using rig = await Rig.start({ hosts: HOSTS, pagesAHost, latency: LATENCY_MS });
  const workers = await rig.startWorkers(count, '--concurrency', String(concurrency));
  const pages = HOSTS * pagesAHost;
  const logBefore = await rig.figure(LOG_BYTES);
  // From the servers' side, after robots.txt and the compiler's warm-up, and before the last hosts.
  const [from, to] = [Math.round(0.3 * pages), Math.round(0.9 * pages)];
  const [first, last] = await Promise.all([
    markAt(from, rig, workers),
    markAt(to, rig, workers),
    rig.crawl(),
  ]);
  assertSameWork('Pages', (await rig.storedIds()).length, pages);

  const aPage = (name: keyof Mark): number => (last[name] - first[name]) / (to - from);
  return [
    {
      name: `pages a second, ${count} × ${concurrency} hosts at once`,
      value: 1000 / aPage('time'),
      details: [`the latency alone allows ${(1000 * count * concurrency) / LATENCY_MS}`],
    },
    { name: "workers' CPU ms a page", value: aPage('workerCpu') },
    { name: "PostgreSQL's CPU ms a page", value: aPage('serverCpu') },
    { name: 'kB stored a page', value: (await rig.figure(DATA_BYTES)) / pages / 1000 },
    {
      name: 'kB of write-ahead log a page',
      value: ((await rig.figure(LOG_BYTES)) - logBefore) / pages / 1000,
    },
    { name: 'MB a worker', value: usageOf(Number(workers[0].pid)).megabytes },
  ];
}

/** In milliseconds. */
type Mark = Record<'time' | 'workerCpu' | 'serverCpu', number>;

async function markAt(requests: number, rig: Rig, workers: ChildProcess[]): Promise<Mark> {
  await rig.web.reached(requests);
  const cpuOf = (pid?: number): number => 1000 * usageOf(Number(pid)).cpuSeconds;
  return {
    time: performance.now(),
    workerCpu: workers.reduce((sum, { pid }) => sum + cpuOf(pid), 0),
    serverCpu: cpuOf(rig.postgres.pid()),
  };
}
