import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AddSummary } from '@weblode/corpus';
import type { CrawlSummary } from '@weblode/corpus/crawl';
import {
  addJob,
  crawlJob,
  type Input,
  importJob,
  repeated,
  required,
  seedsOf,
  sessionOf,
  surveyJob,
  text,
} from '@weblode/corpus/jobs';
import { defineCommand, jobCommand } from '../command.js';
import type { Context } from '../context.js';
import { distributedOptions, queueOf } from '../distributed.js';
import { UsageError } from '../failure.js';
import { counted, otherOutcomes } from '../terminal/text.js';

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const LIKE_A_SITE = /^(?:www\.|localhost\b|[\w.-]+(?:\.(?:com|org|net|edu|gov|io)(?:\/|$)|:\d))/i;

const crawlOptions = { ...crawlJob.options, ...distributedOptions };

type CrawlInput = Input<typeof crawlOptions>;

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

export const surveyCommand = defineCommand({
  name: 'survey',
  summary: 'Collect a site or files, then show what is there and what marks out each part',
  options: {
    ...crawlOptions,
    seeds: repeated('URL|PATH', 'Sites, files and folders to collect first'),
    ...surveyJob.options,
  },
  operand: 'seeds',
  examples: [
    'weblode survey https://example.org/ --max-pages 500',
    'weblode survey ~/Documents/reports',
    'weblode survey   # what is already stored',
  ],
  async run(input, context) {
    const collected = await collect(input, context);
    // An overview of older documents would look like an answer about what just failed.
    if (context.hasFailures && collected === 0) return;
    const { renderSurvey } = await import('../views/survey.js');
    const selected = Object.entries(input).filter(([name]) => name in surveyJob.options);
    const overview = await surveyJob.run(Object.fromEntries(selected), context);
    await context.print([overview], { render: renderSurvey });
  },
});

/** Adds the paths and crawls the URLs. Returns how many of them all are now in the database. */
async function collect({ seeds = [], ...options }: CrawlInput, context: Context): Promise<number> {
  const inputs = seeds.map((input) => (input.startsWith('file://') ? fileURLToPath(input) : input));
  const urls = inputs.filter((input) => HAS_SCHEME.test(input));
  const paths = inputs.filter((input) => !HAS_SCHEME.test(input));
  const site = paths.find((path) => LIKE_A_SITE.test(path) && !existsSync(path));
  if (site) throw new UsageError(`There is no file ${site}. Start a URL with https:// or http://.`);
  let collected = 0;
  if (paths.length > 0) {
    const { label, password, ocr, limit, plugin } = options;
    const summary = await addJob.run({ paths, label, password, ocr, limit, plugin }, context);
    context.note(describeAdded(summary, context));
    collected += summary.added + summary.replaced + summary.unchanged;
  }
  if (urls.length > 0 || options.from !== undefined) {
    const summary = await crawl({ ...options, seeds: urls }, context);
    collected += summary.seeds.filter(({ id }) => id !== null).length;
  }
  return collected;
}

/** Crawls here or with workers, reports each seed that failed, and notes the summary. */
async function crawl(input: CrawlInput, context: Context): Promise<CrawlSummary> {
  if (!input.seeds?.length && input.from === undefined) {
    throw new UsageError('Give a URL to crawl, or a list of them with --from.');
  }
  const { reportCrawl } = await import('../views/crawl.js');
  const { location, ...summary } = input.distributed
    ? await crawlWithWorkers(input, context)
    : { ...(await crawlJob.run(input, context)), location: context.location };
  reportCrawl(summary, location, context);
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

function describeAdded({ added, ...others }: Omit<AddSummary, 'gone'>, context: Context): string {
  return `Added ${counted(added, 'document')} to ${context.location}${otherOutcomes(others)}.`;
}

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
