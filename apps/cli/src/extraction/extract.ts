import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { EXTENSIONS, OutFolder } from '@weblode/corpus/files';
import {
  type browsing,
  type Input,
  inTermsOfFlags,
  type ReadingInput,
  resolveReading,
  sessionOf,
} from '@weblode/corpus/jobs';
import type { OpenUrlOptions } from '@weblode/crawler';
import { createExtractorPool, ExtractError, type Format, type Identity } from '@weblode/extractors';
import type { BrowserRenderer } from '@weblode/render';
import { pMapIterable } from 'p-map';
import type { Context, NamedText } from '../context.js';
import { UsageError } from '../failure.js';
import { counted, otherOutcomes } from '../terminal/text.js';
import { isEarlierResult, listInputs, type NamedInput, openInput } from './inputs.js';
import { JsonRow } from './json-row.js';

interface Flags extends ReadingInput, Input<typeof browsing> {
  allowPrivate?: boolean;
  to?: Format;
  main?: boolean;
  concurrency?: number;
  out?: string;
}

/** Each process holds over 100 MB and warms up for seconds, so it needs this much work to pay. */
const BYTES_PER_PROCESS = 50 * 2 ** 20;
const MAX_PROCESSES = 8;
const FILES_PER_PROCESS = 32;
/** So much of each result is read ahead, while those before it are being written. */
const HELD_LENGTH = 2 ** 20;
/** A page that hangs is given up on as soon as in a crawl. */
const RENDER_TIMEOUT = 30_000;
const FIELDS =
  'source mime charset language title author published metadata text embedded warnings error'.split(
    ' ',
  );
/** Files that take only milliseconds each. */
const BRIEF = /\.(?:x?html?|txt|md)$/i;

/** Reads the inputs, and writes their results to stdout or into the folder `out`. */
export async function extractInputs(
  operands: string[],
  { to = 'text', main, out, concurrency, ...rest }: Flags,
  context: Context,
): Promise<void> {
  const { signal, format } = context;
  const { pool: poolOptions, ...reading } = await resolveReading(rest);
  const listed = await listInputs(operands, context);
  const inputs = listed.filter((input) => out === undefined || !isEarlierResult(input, out));
  const size = concurrency ?? concurrencyFor(inputs);
  setMaxListeners(0, signal);
  const addresses = inputs.flatMap(({ address }) => address ?? []);
  const session = await sessionOf(rest.cookies, addresses, context);
  await using renderer = await rendererFor(rest, addresses, context);
  const timeout = reading.limits?.timeout ?? (renderer && RENDER_TIMEOUT);
  const fetching = { allowPrivate: rest.allowPrivate, session, renderer, timeout };
  // One text file is read sooner without a child. Many are read faster by children in parallel.
  const isolate = inputs.length > 1 ? 'all' : 'binary';
  await using pool = createExtractorPool({ ...poolOptions, size, isolate });
  const counts = { read: 0, skipped: 0, failed: 0 };

  /** An input's content with that of the files inside it, or its line of JSON. */
  async function* resultOf(input: NamedInput): AsyncGenerator<string> {
    const row = format === 'table' ? undefined : new JsonRow(input.source, to);
    let isStarted = false;
    try {
      using opened = await openInput(input, signal, fetching);
      const { content, name, type } = opened;
      const options = {
        ...reading,
        to,
        main,
        name,
        type,
        signal,
        bulk: true,
        brief: BRIEF.test(input.source),
      };
      const pieces = row
        ? row.of(pool.extractParts(content, options))
        : pool.extractText(content, options);
      let next = await pieces.next();
      for (; !next.done; next = await pieces.next()) {
        isStarted = true;
        yield next.value;
      }
      counts.read++;
      for (const { message } of next.value.warnings) context.warn(`${input.source}: ${message}`);
      yield `${next.value.text}\n`;
    } catch (error) {
      // An `invalid-argument`, such as a plugin that does not load, is no fault of this input.
      if (!(error instanceof ExtractError) || error.code === 'invalid-argument') throw error;
      error.message = inTermsOfFlags(error.message);
      const isSkipped = input.isFound && error.code === 'unsupported-type';
      counts[isSkipped ? 'skipped' : 'failed']++;
      context[isSkipped ? 'warn' : 'fail'](`${input.source}: ${error.message}`);
      if (row || isStarted) yield `${row?.fail(error) ?? ''}\n`;
    }
  }

  // A download may reach the pool after later inputs, so a child must be left free for it.
  const depth = addresses.length > 0 ? 1 : FILES_PER_PROCESS;
  const begun = (input: NamedInput) => begin(input, resultOf(input));
  const results = pMapIterable(inputs, begun, { concurrency: depth * size });
  if (out !== undefined) {
    const sources = inputs.map(({ source }) => source);
    const folder = new OutFolder(out, format === 'table' ? EXTENSIONS[to] : 'json', sources);
    let done = 0;
    for await (const { name, isEmpty, pieces } of results) {
      // A file that could not be opened has no result.
      if (!isEmpty) await folder.save(name, pieces);
      context.task.onProgress({ phase: 'Reading', done: ++done, total: inputs.length });
    }
  } else if (format === 'csv') await context.print(parseRows(results), { fields: FIELDS });
  else await context.printTexts(results, format === 'table' && inputs.length > 1);
  if (inputs.length < 2 && out === undefined) return;
  const { read, ...others } = counts;
  const place = out === undefined ? '' : ` into ${out}`;
  context.note(`Read ${counted(read, 'file')}${place}${otherOutcomes(others)}.`);
}

/** An input that cannot be read is reported and has no row. */
export async function* detectInputs(
  operands: string[],
  fetching: OpenUrlOptions,
  context: Context,
): AsyncGenerator<Identity & { source: string }> {
  const { signal } = context;
  await using pool = createExtractorPool({ size: 1 });
  for (const input of await listInputs(operands, context)) {
    try {
      using opened = await openInput(input, signal, fetching);
      const { content, name, type } = opened;
      yield { source: input.source, ...(await pool.detect(content, { name, type, signal })) };
    } catch (error) {
      if (!(error instanceof ExtractError)) throw error;
      context.fail(`${input.source}: ${error.message}`);
    }
  }
}

async function begin(input: NamedInput, rest: AsyncGenerator<string>) {
  let held = '';
  while (held.length < HELD_LENGTH) {
    const { done, value } = await rest.next();
    if (done) break;
    held += value;
  }
  async function* pieces(): AsyncGenerator<string> {
    yield held;
    yield* rest;
  }
  return { ...input, isEmpty: held === '', pieces: pieces() };
}

async function rendererFor(
  { render: mode, waitFor, scrolls }: Flags,
  addresses: readonly string[],
  context: Context,
): Promise<BrowserRenderer | undefined> {
  if (!mode) return undefined;
  if (addresses.length === 0)
    throw new UsageError("--render is for URLs: a file's scripts are never run.");
  const { createRenderer } = await import('@weblode/render');
  return createRenderer({ mode, waitFor, scrolls, onWarning: (message) => context.warn(message) });
}

function concurrencyFor(inputs: readonly NamedInput[]): number {
  const bytes = inputs.reduce((sum, { size = 0 }) => sum + size, 0);
  return Math.min(1 + Math.floor(bytes / BYTES_PER_PROCESS), availableParallelism(), MAX_PROCESSES);
}

async function* parseRows(
  results: AsyncIterable<NamedText>,
): AsyncGenerator<Record<string, unknown>> {
  for await (const { pieces } of results) yield JSON.parse(await text(pieces));
}
