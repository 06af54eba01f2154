import { CorpusError } from '../errors.js';
import type { FileProblem } from '../ingest/store-all.js';
import {
  browsing,
  fetching,
  inTermsOfFlags,
  label,
  openForReading,
  reading,
  readingFiles,
  sessionOf,
} from './common-options.js';
import { calling, defineJob, defineListJob, type JobContext, problemsTo } from './job.js';
import {
  choice,
  flag,
  type Input,
  integer,
  local,
  pairs,
  repeated,
  required,
  text,
} from './options.js';

const crawlOptions = {
  seeds: repeated('URL', 'The addresses to start from'),
  from: local(text('FILE', 'Also start from the URLs listed in this file')),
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
  ...fetching,
  ...browsing,
  ...reading,
  headers: {
    ...pairs("'NAME: VALUE'", "Send a header to the seeds' sites; may repeat", ':'),
    alias: 'header',
  },
  focus: text('sound|WORDS', 'Fetch first the links most likely to lead to sound, or to a topic'),
  sitemaps: flag("Also read the sitemaps of the seeds' sites"),
  refresh: flag('Check stored pages again: replace changed ones and mark gone ones'),
  label,
  warc: local(text('FILE', 'Also append every response to this WARC file (.warc or .warc.gz)')),
};

/** A server runs it in the background, and so gives it routes of its own. */
export const crawlJob = defineJob({
  name: 'crawl',
  summary: 'Fetch pages and documents politely, and store them',
  work: 'crawl',
  options: crawlOptions,
  async run(input, context) {
    const { checkCrawl, crawlInto } = await import('../crawl/crawl-into.js');
    const seeds = await seedsOf(input, context);
    await checkCrawl(seeds, input);
    const session = await sessionOf(input.cookies, seeds, context);
    const { corpus, ...settings } = await openForReading({ ...input, timeout: undefined }, context);
    const onWarning = (message: string): void => context.warn(message);
    return crawlInto(corpus, seeds, { ...input, ...settings, session, onWarning });
  },
});

/** The seeds that a crawl names, and those that its file lists. */
export async function seedsOf(
  { seeds = [], from }: Input<typeof crawlOptions>,
  context: JobContext,
): Promise<string[]> {
  if (from === undefined) return seeds;
  const { readUrlList } = await import('@weblode/records');
  const { urls, problems } = await readUrlList(from);
  for (const { kind, message } of problems) context[kind === 'rejected' ? 'fail' : 'warn'](message);
  if (urls.length === 0) throw new CorpusError('malformed-file', `${from} lists no URL.`);
  return [...seeds, ...urls];
}

export const urlsJob = defineListJob({
  name: 'urls',
  summary: 'List the URLs that crawls met and did not store, with the reasons',
  work: 'read',
  route: 'GET /urls',
  options: {
    only: text(
      'REASON',
      'List only those with a reason (such as robots) or state (such as failed)',
    ),
    crawl: text('ID', 'List only those of the crawl with this id, as the server gives it'),
  },
  run: calling(() => import('../crawl/status.js'), 'unstoredUrls'),
});

const storing = { label, ...readingFiles };

export const addJob = defineJob({
  name: 'add',
  summary: 'Store files and folders, in any format',
  work: 'upload',
  options: { paths: required(local(repeated('PATH', 'Files and folders'))), ...storing },
  async run({ paths, ...options }, context) {
    const { addFiles } = await import('../files/add.js');
    await refuseAddresses(paths);
    await requireSomePath(paths);
    const { corpus, ...settings } = await openForReading(options, context);
    const onProblem = ({ path, message, outcome }: FileProblem): void =>
      problemsTo(context)({ outcome, message: `${path}: ${inTermsOfFlags(message)}` });
    return addFiles(corpus, paths, { ...settings, onProblem });
  },
});

export const importJob = defineJob({
  name: 'import',
  summary: 'Store records from JSON Lines, CSV or TSV, or pages from WARC; gzip too',
  work: 'upload',
  options: {
    paths: required(local(repeated('FILE', 'Files, or - for standard input'))),
    ...storing,
  },
  async run({ paths, ...options }, context) {
    const { importFiles } = await import('../import/index.js');
    await refuseAddresses(paths);
    if (!paths.includes('-')) await requireSomePath(paths);
    const { corpus, ...settings } = await openForReading(options, context);
    const onProblem = ({ message, outcome }: FileProblem): void =>
      problemsTo(context)({ outcome, message: inTermsOfFlags(message) });
    return importFiles(corpus, paths, { ...settings, onProblem });
  },
});

/** Else it would be named as a missing file, password and all. */
async function refuseAddresses(paths: string[]): Promise<void> {
  const address = paths.find((path) => /^\s*(?!file:)[a-z]{2,}:\/\//i.test(path));
  if (address === undefined) return;
  const shown = (await import('@weblode/crawler')).withoutPassword(address);
  const advice = 'is a URL, and this takes files. Fetch it with `weblode crawl`.';
  throw new CorpusError('invalid-option', `${shown} ${advice}`);
}

async function requireSomePath(paths: string[]): Promise<void> {
  const { access } = await import('node:fs/promises');
  await Promise.any(paths.map((path) => access(path))).catch(({ errors }: AggregateError) => {
    throw errors[0];
  });
}
