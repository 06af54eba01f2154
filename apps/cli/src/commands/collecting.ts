import { once } from 'node:events';
import type { AddSummary } from '@weblode/corpus';
import type { CrawlSummary } from '@weblode/corpus/crawl';
import {
  addJob,
  crawlJob,
  type Input,
  importJob,
  required,
  seedsOf,
  sessionOf,
  text,
} from '@weblode/corpus/jobs';
import { defineCommand, jobCommand } from '../command.js';
import type { Context } from '../context.js';
import { distributedOptions, queueOf } from '../distributed.js';
import { UsageError } from '../failure.js';
import { counted, formatCount, otherOutcomes } from '../terminal/text.js';

const MOST_SEEDS_NAMED = 10;

export const crawlOptions = { ...crawlJob.options, ...distributedOptions };

export type CrawlInput = Input<typeof crawlOptions>;

export const addCommand = jobCommand(addJob, {
  operand: 'paths',
  examples: ['weblode add ~/Documents/contracts --label contract'],
  print: (summary, context) => context.conclude(summary, describeAdded(summary, context)),
});

export const importCommand = jobCommand(importJob, {
  operand: 'paths',
  examples: [
    'weblode import reviews.csv posts.jsonl.gz',
    'weblode import crawl.warc.gz --label archive',
  ],
  print: (summary, context) => context.conclude(summary, describeAdded(summary, context)),
});

export const crawlCommand = defineCommand({
  ...crawlJob,
  options: crawlOptions,
  operand: 'seeds',
  examples: [
    'weblode crawl https://example.org/docs/ --scope prefix --label docs',
    'weblode crawl --from urls.txt --depth 0',
    'weblode crawl https://example.org/ --refresh --sitemaps',
    'weblode crawl https://app.example.org/ --render auto --cookies session.json',
    'weblode crawl --from urls.txt --distributed --db postgres://localhost/weblode',
  ],
  async run(input, context) {
    const { seeds: _, ...counts } = await crawl(input, context);
    await context.conclude(counts);
  },
});

export const loginCommand = defineCommand({
  name: 'login',
  summary: 'Open a browser to sign in, then save its session for --cookies',
  operand: 'url',
  options: {
    url: required(text('URL', 'The site to sign in to')),
    cookies: required(text('FILE', 'Save the session here, for your eyes only')),
  },
  database: false,
  rows: false,
  examples: ['weblode login https://example.org/ --cookies session.json'],
  async run({ url, cookies: file }, context) {
    const { logIn } = await import('@weblode/render');
    const untilDone = (): Promise<unknown> => {
      context.note('Sign in, then close the window or press Enter here.');
      return once(process.stdin, 'data');
    };
    const { cookies } = await logIn(url, file, { untilDone, signal: context.signal }).finally(() =>
      process.stdin.destroy(),
    );
    context.note(`Saved ${counted(cookies.length, 'cookie')}. Crawl with --cookies ${file}.`);
  },
});

/** Crawls here or with workers, reports each seed that failed, and notes the summary. */
export async function crawl(input: CrawlInput, context: Context): Promise<CrawlSummary> {
  if (!input.seeds?.length && input.from === undefined) {
    throw new UsageError('Give a URL to crawl, or a list of them with --from.');
  }
  const { location, ...summary } = input.distributed
    ? await crawlWithWorkers(input, context)
    : { ...(await crawlJob.run(input, context)), location: context.location };
  const lost = summary.seeds.filter((await import('@weblode/corpus/crawl')).isLost);
  for (const { finalUrl, message } of lost.slice(0, MOST_SEEDS_NAMED))
    context.fail(`${finalUrl}: ${message}.`);
  const more = lost.length - MOST_SEEDS_NAMED;
  if (more > 0)
    context.fail(`${counted(more, 'more seed')} failed; \`weblode status\` lists them.`);
  const isAllSaid = lost.length === summary.seeds.length && summary.stored === 0;
  if (!isAllSaid) context.note(describeCrawl(summary, location));
  return summary;
}

async function crawlWithWorkers(
  input: CrawlInput,
  context: Context,
): Promise<CrawlSummary & { location: string }> {
  if (input.warc !== undefined) {
    throw new UsageError('--warc cannot go with --distributed: the responses reach many machines.');
  }
  const local = (['limit', 'plugin'] as const).find((name) => name in input);
  if (local)
    throw new UsageError(`--${local} cannot go with --distributed: no worker would get it.`);
  const { crawlDistributed } = await import('@weblode/cluster');
  const seeds = await seedsOf(input, context);
  return crawlDistributed(context.database, seeds, {
    ...input,
    session: await sessionOf(input.cookies, seeds, context),
    ...context.task,
    password: input.password ?? process.env.WEBLODE_PASSWORD,
    queue: queueOf(input),
    onWarning: (message) => context.warn(message),
  });
}

export function describeAdded(
  { added, ...others }: Omit<AddSummary, 'gone'>,
  context: Context,
): string {
  return `Added ${counted(added, 'document')} to ${context.location}${otherOutcomes(others)}.`;
}

function describeCrawl(summary: CrawlSummary, location: string): string {
  const { stored, changed, unchanged, gone, redirected, failed, skipped, queued } = summary;
  const outcomes = (['new', 'changed', 'unchanged', 'gone'] as const).map(
    (name) => `${formatCount(summary[name])} ${name}`,
  );
  const rest = otherOutcomes({ redirected, failed, skipped });
  const isRefresh = changed + unchanged + gone > 0;
  if (!isRefresh && stored + queued + rest.length === 0) {
    return `This crawl is already complete in ${location}. Add --refresh to check its pages again.`;
  }
  const pages = isRefresh
    ? `Refreshed ${location}: ${outcomes.join(', ')}`
    : `Stored ${counted(stored, 'page')} in ${location}`;
  const command = `the same command${isRefresh ? ' without --refresh' : ''}`;
  return [
    `${pages}${rest}.`,
    ...(failed + skipped > 0 ? ['`weblode status` says why.'] : []),
    ...(queued > 0 ? [`${counted(queued, 'URL')} still queued; run ${command} to carry on.`] : []),
  ].join(' ');
}
