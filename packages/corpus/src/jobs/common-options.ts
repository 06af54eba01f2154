import type { Session } from '@weblode/crawler';
import type { Limits, PoolOptions } from '@weblode/extractors';
import type { Corpus, TaskOptions } from '../corpus.js';
import { CorpusError } from '../errors.js';
import type { ReadingOptions } from '../ingest/pack.js';
import type { JobContext } from './job.js';
import {
  choice,
  flag,
  type Input,
  integer,
  local,
  milliseconds,
  type Option,
  repeated,
  text,
} from './options.js';

/** Spread into every job that picks documents. */
export const selection = {
  where: repeated(
    'SELECTOR',
    'Only documents that match label:NAME, category:NAME, url:GLOB, lang:CODE, mime:GLOB, word:WORD, words:MIN..MAX, since:TIME, topic:N, is:duplicate, is:junk, has:warnings or state:gone|any; repeat to narrow',
    100,
  ),
  not: repeated('SELECTOR', 'Leave out the documents that match; may repeat', 100),
};

export const wholePage: Option<boolean> = flag(
  'Read menus and footers too, and not only the main content',
);

export const paging = {
  limit: integer('N', 'The most items on the page (default: 50)', { max: 1000 }),
  offset: integer('N', 'How many items come before the page (default: 0)'),
};

export const label: Option<string> = {
  ...text('NAME', 'Label the documents'),
  expected: 'a name',
  read: (given) => (typeof given === 'string' && given.trim()) || undefined,
};

/** How to fetch, for every job that does. */
export const fetching = {
  delay: milliseconds('Rest between requests to a host (default: 500; 0 on loopback)', 0),
  perHost: integer('N', 'Requests at once to one host (default: 1)', { min: 1, max: 1000 }),
  concurrency: integer('N', 'Requests at once in all (default: 16)', { min: 1, max: 10_000 }),
  timeout: milliseconds('Time limit for a whole response (default: 30000)'),
  maxBytes: integer('N', 'Size limit for a response, unpacked (default: 32 MiB)', { min: 1 }),
  retries: integer('N', 'Further tries after a failure that may pass (default: 3)', { max: 100 }),
  userAgent: text('TEXT', 'The name to crawl under'),
  allowPrivate: local(flag("Reach any private address, and not only a private seed's own host")),
  refusePrivate: local(flag('Refuse private, loopback and link-local addresses, even for a seed')),
};

/** The form in which a document is given out. */
export const rendering = {
  to: choice(['text', 'markdown', 'xhtml'], 'The form of the text (default: text)'),
  main: flag('Keep only the article of a web page, without menus, footers and comments'),
};

const needs = 'render';

/** For sites that need a browser or a login. */
export const browsing = {
  render: choice(['auto', 'always'], "Run pages' scripts in your browser: where needed, or always"),
  waitFor: { ...text('SELECTOR', 'With --render: wait until this CSS selector matches'), needs },
  scrolls: {
    ...integer('N', 'With --render: scroll a growing page this many times (default: 20)'),
    needs,
  },
  cookies: local(
    text('FILE', 'Send the cookies of this cookies.txt, or file from `weblode login`'),
  ),
};

/** Reads a cookies file, and warns if it has nothing for these addresses. */
export async function sessionOf(
  file: string | undefined,
  addresses: readonly string[],
  context: Pick<JobContext, 'warn'>,
): Promise<Session | undefined> {
  if (file === undefined) return undefined;
  const { identify, readSession, sessionFor } = await import('@weblode/crawler');
  const sites = addresses.map((address) => new URL(identify(address).url));
  const session = await sessionFor(await readSession(file), sites);
  if (sites.length > 0 && session.cookies.length === 0 && !session.origins?.length) {
    context.warn(`${file} has no cookie for ${sites[0].hostname}, or only ones that have expired.`);
  }
  return session;
}

/** How to read documents, for every job that does. */
export const reading = {
  password: local(text('PASSWORD', 'Open encrypted files with this (or set WEBLODE_PASSWORD)')),
  ocr: flag('Read the text in images and scanned pages'),
  limit: local(
    repeated('NAME=VALUE', 'Change a limit, such as maxRatio=5000 or maxMemory=4e9; may repeat'),
  ),
  plugin: local(repeated('FILE', 'Also use the parsers and detectors that this module exports')),
};

/** Not for a crawl, whose `timeout` is that of a response. */
export const readingFiles = {
  ...reading,
  timeout: local(milliseconds('Give up on a file after this long (default: 300000)')),
};

export type ReadingInput = Input<typeof readingFiles>;

/**
 * Sorts the options into those of the pool and those of each call.
 *
 * @throws {CorpusError} `invalid-option` for a limit that is unknown or no number.
 */
export async function resolveReading(
  input: ReadingInput,
): Promise<ReadingOptions & { pool: PoolOptions }> {
  const {
    password = process.env.WEBLODE_PASSWORD,
    ocr,
    limit = [],
    plugin: plugins,
    timeout,
  } = input;
  const { DEFAULT_LIMITS } = await import('@weblode/extractors');
  const names = [...Object.keys(DEFAULT_LIMITS), 'maxMemory'];
  const given = limit.map((setting): [string, number] => {
    const [, name, value] = /^(\w+)=(\S+)$/.exec(setting) ?? [];
    if (names.includes(name) && Number(value) >= 0) return [name, Number(value)];
    const advice = `Expected NAME=NUMBER, with one of ${names.join(', ')}.`;
    throw new CorpusError('invalid-option', `--limit ${setting}: ${advice}`);
  });
  const { maxMemory, ...limits }: Partial<Limits & PoolOptions> = Object.fromEntries(given);
  const pool = { maxMemory, plugins };
  return { password, ocr, limits: { ...limits, timeout: timeout ?? limits.timeout }, pool };
}

/** Opens the corpus, or makes it, for a job that stores what it reads. The rest are its options. */
export async function openForReading(
  input: ReadingInput & { label?: string },
  context: JobContext,
): Promise<ReadingOptions & TaskOptions & { corpus: Corpus; label?: string }> {
  const { pool, ...options } = await resolveReading(input);
  const corpus = await context.openCorpus({ create: true, pool });
  // A plugin that does not load must stop the job, and not be held against each page of a crawl.
  if (input.plugin) await (await corpus.extractor()).detect(new Uint8Array());
  return { corpus, label: input.label, ...options, ...context.task };
}

/** The library advises in terms of its own options. */
export function inTermsOfFlags(message: string): string {
  return message
    .replace('limits.timeout', '--timeout')
    .replace(/Raise (?:limits\.)?(max\w+)/, 'Raise it with --limit $1=N');
}
