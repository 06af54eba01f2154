import type { Limits, PoolOptions } from '@weblode/extractors';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import type { ReadingOptions } from '../ingest/pack.js';
import type { JobContext } from './job.js';
import { flag, type Input, local, milliseconds, repeated, text } from './options.js';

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
export async function resolveReading({
  password = process.env.WEBLODE_PASSWORD,
  ocr,
  limit = [],
  plugin: plugins,
  timeout,
}: ReadingInput): Promise<ReadingOptions & { pool: PoolOptions }> {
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

/** Opens the corpus, or makes it, for a job that stores what it reads. */
export async function openForReading(
  input: ReadingInput,
  context: JobContext,
): Promise<ReadingOptions & { corpus: Corpus }> {
  const { pool, ...options } = await resolveReading(input);
  const corpus = await context.openCorpus({ create: true, pool });
  // A plugin that does not load must stop the job, and not be held against each page of a crawl.
  if (input.plugin) await (await corpus.extractor()).detect(new Uint8Array());
  return { corpus, ...options };
}

/** The library advises in terms of its own options. */
export function inTermsOfFlags(message: string): string {
  return message
    .replace('limits.timeout', '--timeout')
    .replace(/Raise (?:limits\.)?(max\w+)/, 'Raise it with --limit $1=N');
}
