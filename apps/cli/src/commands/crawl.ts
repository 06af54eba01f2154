import type { CrawlOptions, CrawlSummary } from '@weblode/corpus/crawl';
import { distributedOptions } from '../cluster-options.js';
import { defineCommand, type OptionValues } from '../command.js';
import type { Context } from '../context.js';
import { crawlWithWorkers, refuseClusterFlags } from '../distributed.js';
import { UsageError } from '../failure.js';
import { choice, flag, integer, label, repeated, text } from '../options.js';
import { tuneForManyDocuments } from '../tuning.js';

const LONGEST_TIMER = 2 ** 31 - 1;

export const crawlOptions = {
  from: text('FILE', 'Also start from the URLs listed in this file'),
  depth: integer('N', 'Follow at most this many links from a seed; 0 fetches the seeds alone'),
  maxPages: integer('N', 'Stop after this many pages, keeping the queue for another run', {
    min: 1,
  }),
  scope: choice(
    ['host', 'domain', 'prefix', 'any'],
    'How far from the seeds to go (default: host)',
  ),
  include: repeated('GLOB', "Follow only URLs that match, such as '*/docs/*'; may repeat"),
  exclude: repeated('GLOB', 'Leave out URLs that match; may repeat'),
  delay: integer('MS', 'Rest between requests to a host (default: 500; 0 on loopback)', {
    max: LONGEST_TIMER,
  }),
  perHost: integer('N', 'Requests at once to one host (default: 1)', { min: 1, max: 1000 }),
  concurrency: integer('N', 'Requests at once in all (default: 16)', { min: 1, max: 10_000 }),
  timeout: integer('MS', 'Time limit for a whole response (default: 30000)', {
    min: 1,
    max: LONGEST_TIMER,
  }),
  maxBytes: integer('N', 'Size limit for a response, unpacked (default: 32 MiB)', { min: 1 }),
  retries: integer('N', 'Further tries after a failure that may pass (default: 3)', { max: 100 }),
  userAgent: text('TEXT', 'The name to crawl under'),
  header: repeated("'NAME: VALUE'", "Send a header to the seeds' sites; may repeat"),
  refusePrivate: flag('Refuse private, loopback and link-local addresses'),
  focus: text('sound|WORDS', 'Fetch first the links most likely to lead to sound, or to a topic'),
  sitemaps: flag("Also read the sitemaps of the seeds' sites"),
  refresh: flag('Check stored pages again: replace changed ones and mark gone ones'),
  label,
  warc: text('FILE', 'Also append every response to this WARC file (.warc or .warc.gz)'),
  ...distributedOptions,
};

export type CrawlFlags = OptionValues<typeof crawlOptions>;

export const crawlCommand = defineCommand({
  name: 'crawl',
  summary: 'Fetch pages and documents politely, and store them',
  operands: '[url...]',
  options: crawlOptions,
  examples: [
    'weblode crawl https://example.org/docs/ --scope prefix --label docs',
    'weblode crawl --from urls.txt --depth 0',
    'weblode crawl https://example.org/ --refresh --sitemaps',
    'weblode crawl --from urls.txt --distributed --db postgres://localhost/weblode',
  ],
  async run({ operands, options }, context) {
    const { seeds: _, ...counts } = await crawlSeeds(operands, options, context);
    if (context.format !== 'table') await context.print([counts], { columns: [] });
  },
});

/** Crawls, reports each seed that failed, and notes the summary. */
export async function crawlSeeds(
  named: string[],
  flags: CrawlFlags,
  context: Context,
): Promise<CrawlSummary> {
  const { crawlInto } = await import('@weblode/corpus/crawl');
  const { checkCrawl } = await import('@weblode/corpus/crawl');
  const { reportCrawl } = await import('../views/crawl.js');
  const seeds = [...named, ...(await listedSeeds(flags.from, context))];
  if (seeds.length === 0)
    throw new UsageError('Give a URL to crawl, or a list of them with --from.');
  const options = toCrawlOptions(flags);
  if (flags.distributed) {
    const { location, ...summary } = await crawlWithWorkers(
      seeds,
      { ...flags, ...options },
      context,
    );
    reportCrawl(summary, location, context);
    return summary;
  }
  refuseClusterFlags(flags);
  // A mistyped URL should not leave an empty database behind.
  await checkCrawl(seeds, options);
  const corpus = await context.openCorpus({ create: true });
  tuneForManyDocuments();
  const summary = await crawlInto(corpus, seeds, {
    ...options,
    ...context.task,
    onWarning: (message) => context.warn(message),
  });
  reportCrawl(summary, corpus.location, context);
  return summary;
}

function toCrawlOptions({ header, ...flags }: CrawlFlags): CrawlOptions {
  const headers = header.map((line) => {
    const [, name, value] = /^([^:]+):(.*)$/s.exec(line) ?? [];
    if (!name)
      throw new UsageError("--header needs a name and a value, as in 'Accept-Language: ja'.");
    return [name.trim(), value.trim()];
  });
  return { ...flags, headers: Object.fromEntries(headers) };
}

async function listedSeeds(path: string | undefined, context: Context): Promise<string[]> {
  if (path === undefined) return [];
  const { readUrlList } = await import('@weblode/corpus/crawl');
  const { urls, problems } = await readUrlList(path);
  for (const { kind, message } of problems) {
    if (kind === 'rejected') context.fail(message);
    else context.warn(message);
  }
  if (urls.length === 0) throw new Error(`${path} lists no URL.`);
  return urls;
}
