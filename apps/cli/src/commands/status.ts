import type { ClusterStatus, CrawlStatus, WorkerStatus } from '@weblode/cluster';
import type { Status, UnstoredUrl } from '@weblode/corpus/crawl';
import { flag, statusJob, urlsJob } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { queue, queueOf } from '../distributed.js';
import { codeOf, describe } from '../failure.js';
import type { Layout } from '../terminal/rows.js';
import { bold, counted, dim, formatCount, printable } from '../terminal/text.js';

interface StatusReport extends Status, ClusterStatus {
  /** The first few URLs for each reason. */
  examples: UnstoredUrl[];
}

const HOSTS_SHOWN = 3;
const VALUES_SHOWN = 8;
const EXAMPLES = { failed: 10, other: 3 };
const STATE_ORDER = ['failed', 'gone', 'resting', 'waiting', 'lent', 'skipped', 'redirected'];

const URL_LAYOUT: Layout<UnstoredUrl> = {
  fields: ['url', 'state', 'reason', 'detail', 'status', 'type', 'size', 'depth', 'referrer'],
  columns: [
    { heading: 'state', value: ({ state }) => stateInWords(state) },
    'url',
    { heading: 'why', value: ({ message }) => message },
  ],
};

export const statusCommand = defineCommand({
  name: 'status',
  summary: 'Counts, the queue, workers, and why URLs were not stored',
  options: { ...statusJob.options, urls: flag(urlsJob.summary), ...urlsJob.options, queue },
  examples: ['weblode status', 'weblode status --only failed --csv'],
  async run(input, context) {
    if (input.urls || (input.only ?? input.crawl) !== undefined || context.format === 'csv') {
      await context.print(await urlsJob.run(input, context), URL_LAYOUT);
      return;
    }
    const status = await statusJob.run(input, context);
    const examples = await examplesOf(status, context);
    const report = { ...status, examples, ...(await workersOf(input, context)) };
    await context.print([report], { render: renderStatus });
  },
});

async function examplesOf({ reasons }: Status, context: Context): Promise<UnstoredUrl[]> {
  const examples: UnstoredUrl[] = [];
  for (const { state, reason, count } of reasons) {
    const limit = Math.min(count, state === 'failed' ? EXAMPLES.failed : EXAMPLES.other);
    let found = 0;
    for await (const url of await urlsJob.run({ only: String(reason) }, context)) {
      if (url.state !== state) continue;
      examples.push(url);
      if (++found === limit) break;
    }
  }
  return examples;
}

function renderStatus(report: StatusReport): string {
  const unusual = report.conditions.filter(({ value }) => value !== 'whole');
  return [
    bold(counted(report.documents, 'document')),
    ...tallyLine('formats', report.formats),
    ...tallyLine('languages', report.languages),
    ...tallyLine('labels', report.labels),
    ...tallyLine('categories', report.categories),
    ...tallyLine('junk', report.junk),
    ...tallyLine('marked', unusual),
    ...warningLines(report.warned),
    ...clusterLines(report),
    ...crawlLines(report),
  ].join('\n');
}

function tallyLine(name: string, tallies: Status['formats']): string[] {
  const named = tallies.flatMap(({ value, count }) =>
    value === null ? [] : `${printable(value)} ${formatCount(count)}`,
  );
  return named.length > 0 ? [`  ${name.padEnd(12)}${firstOf(named, VALUES_SHOWN)}`] : [];
}

function firstOf(items: readonly string[], most: number): string {
  const more = items.length > most ? `, and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + more;
}

/** A heading, its examples, and the command that lists the rest. */
function exampleLines(heading: string, count: number, shown: string[], command: string): string[] {
  const more =
    count > shown.length
      ? [dim(`… and ${formatCount(count - shown.length)} more: weblode ${command}`)]
      : [];
  return ['', heading, ...[...shown, ...more].map((line) => `  ${line}`)];
}

function warningLines({ count, examples }: Status['warned']): string[] {
  if (count === 0) return [];
  const heading = `${counted(count, 'document')} read with warnings`;
  const shown = examples.map(
    ({ id, warnings }) => `${printable(id)}  ${dim(printable(warnings[0].message))}`,
  );
  return exampleLines(heading, count, shown, 'export --where has:warnings');
}

function crawlLines({ urls, queued, reasons, examples }: StatusReport): string[] {
  const ended = Object.entries(urls).filter(([, count]) => count > 0);
  const total = ended.reduce((sum, [, count]) => sum + count, queued);
  if (total === 0) return [];
  const counts = [...ended, ['queued', queued] as const].map(
    ([state, count]) => `${formatCount(count)} ${state}`,
  );
  const groups = reasons.toSorted(
    (a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state),
  );
  const explained = groups.flatMap(({ state, reason, count, message }) => {
    const heading = `${formatCount(count)} ${stateInWords(state)} (${reason}): ${message}`;
    const shown = examples
      .filter((url) => url.state === state && url.reason === reason)
      .map(({ url, detail }) => printable(url) + (detail ? dim(`  ${printable(detail)}`) : ''));
    return exampleLines(heading, count, shown, `status --only ${reason}`);
  });
  return ['', `${bold(counted(total, 'URL'))}: ${counts.join(', ')}`, ...explained];
}

function stateInWords(state: UnstoredUrl['state']): string {
  return state === 'waiting' || state === 'resting' || state === 'lent' ? 'queued' : state;
}

/** Nothing, unless a worker or a distributed crawl is there. */
function clusterLines({ workers, crawls }: ClusterStatus): string[] {
  if (workers.length + crawls.length === 0) return [];
  return [
    ...crawls.flatMap(runLines),
    '',
    bold(counted(workers.length, 'worker')),
    ...(workers.length > 0 ? workers.map(workerLine) : [`  ${dim(advice(crawls))}`]),
  ];
}

function runLines({ seed, stored, queued, failed, pagesPerSecond }: CrawlStatus): string[] {
  const counts = `${formatCount(stored)} stored, ${formatCount(queued)} queued, ${formatCount(failed)} failed`;
  return ['', `${bold('Crawling')} ${printable(seed)}`, `  ${counts}; ${pagesPerSecond} pages/s`];
}

function workerLine({ name, hosts }: WorkerStatus): string {
  return printable(`  ${name}  ${firstOf(hosts, HOSTS_SHOWN) || 'idle'}`);
}

function advice(crawls: CrawlStatus[]): string {
  const queue = crawls.find((crawl) => crawl.queue !== null)?.queue;
  return queue
    ? `Workers on ${queue} show only if --queue names it.`
    : 'Start one with `weblode worker`.';
}

/** SQLite has no workers, and its users never load the libraries that would look for them. */
async function workersOf(flags: { queue?: string }, context: Context): Promise<ClusterStatus> {
  const none = { workers: [], crawls: [] };
  if (!/^postgres(?:ql)?:/i.test(context.database)) return none;
  const { clusterStatus } = await import('@weblode/cluster');
  return clusterStatus(context.database, { queue: queueOf(flags) }).catch((error) => {
    if (codeOf(error) !== 'unreachable-queue') throw error;
    context.warn(describe(error));
    return none;
  });
}
