import type { ClusterStatus, CrawlStatus, WorkerStatus } from '@weblode/cluster';
import type { Status, UnstoredUrl } from '@weblode/corpus/crawl';
import type { Layout } from '../terminal/rows.js';
import { bold, dim } from '../terminal/style.js';
import { counted, formatCount, printable } from '../terminal/text.js';

const HOSTS_SHOWN = 3;

export interface StatusReport extends Status, Partial<ClusterStatus> {
  /** The first few URLs for each reason. */
  examples: UnstoredUrl[];
}

const VALUES_SHOWN = 8;
const EXAMPLES = { failed: 10, other: 3 };
const STATE_ORDER = ['failed', 'gone', 'resting', 'waiting', 'lent', 'skipped', 'redirected'];

export const URL_LAYOUT: Layout<UnstoredUrl> = {
  fields: ['url', 'state', 'reason', 'detail', 'status', 'type', 'size', 'depth', 'referrer'],
  columns: [
    { heading: 'state', value: ({ state }) => stateInWords(state) },
    { heading: 'url', value: ({ url }) => url },
    { heading: 'why', value: ({ message }) => message },
  ],
};

export async function withExamples(
  status: Status,
  list: (only: string) => Promise<AsyncIterable<UnstoredUrl>>,
): Promise<StatusReport> {
  const examples: UnstoredUrl[] = [];
  for (const { state, reason, count } of status.reasons) {
    const limit = Math.min(count, state === 'failed' ? EXAMPLES.failed : EXAMPLES.other);
    let found = 0;
    for await (const url of await list(String(reason))) {
      if (url.state !== state) continue;
      examples.push(url);
      if (++found === limit) break;
    }
  }
  return { ...status, examples };
}

export function renderStatus(report: StatusReport): string {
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
  if (named.length === 0) return [];
  const more = named.length > VALUES_SHOWN ? `, and ${named.length - VALUES_SHOWN} more` : '';
  return [`  ${name.padEnd(12)}${named.slice(0, VALUES_SHOWN).join(', ')}${more}`];
}

function warningLines({ count, examples }: Status['warned']): string[] {
  if (count === 0) return [];
  const more = `… and ${formatCount(count - examples.length)} more: weblode export --where has:warnings`;
  return [
    '',
    `${counted(count, 'document')} read with warnings`,
    ...examples.map(
      ({ id, warnings }) => `  ${printable(id)}  ${dim(printable(warnings[0].message))}`,
    ),
    ...(count > examples.length ? [`  ${dim(more)}`] : []),
  ];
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
  return [
    '',
    `${bold(counted(total, 'URL'))}: ${counts.join(', ')}`,
    ...groups.flatMap((group) => reasonLines(group, examples)),
  ];
}

function reasonLines(
  { state, reason, count, message }: Status['reasons'][number],
  examples: UnstoredUrl[],
): string[] {
  const shown = examples.filter((url) => url.state === state && url.reason === reason);
  const more = `… and ${formatCount(count - shown.length)} more: weblode status --only ${reason}`;
  return [
    '',
    `${formatCount(count)} ${stateInWords(state)} (${reason}): ${message}`,
    ...shown.map(
      ({ url, detail }) => `  ${printable(url)}${detail ? dim(`  ${printable(detail)}`) : ''}`,
    ),
    ...(count > shown.length ? [`  ${dim(more)}`] : []),
  ];
}

function stateInWords(state: UnstoredUrl['state']): string {
  return state === 'waiting' || state === 'resting' || state === 'lent' ? 'queued' : state;
}

/** Nothing, unless a worker or a distributed crawl is there. */
function clusterLines({ workers = [], crawls = [] }: Partial<ClusterStatus>): string[] {
  if (workers.length + crawls.length === 0) return [];
  return [
    ...crawls.flatMap(runLines),
    '',
    bold(counted(workers.length, 'worker')),
    ...(workers.length > 0 ? workers.map(workerLine) : [`  ${dim(advice(crawls))}`]),
  ];
}

function runLines({ seed, stored, queued, failed, pagesPerSecond }: CrawlStatus): string[] {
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
