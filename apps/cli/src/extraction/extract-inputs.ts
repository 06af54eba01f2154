import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { EXTENSIONS, OutFolder } from '@weblode/corpus/files';
import {
  type browsing,
  type Input,
  type ReadingInput,
  resolveReading,
  sessionOf,
} from '@weblode/corpus/jobs';
import type { Format } from '@weblode/extractors';
import type { BrowserRenderer } from '@weblode/render';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { counted, otherOutcomes } from '../terminal/text.js';
import { printTexts } from '../terminal/texts.js';
import { Extraction } from './extraction.js';
import { isEarlierResult, listInputs, type NamedInput } from './inputs.js';
import { readAhead, type Started } from './read-ahead.js';

type Results = AsyncIterable<Started<NamedInput>>;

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
/** A page that hangs is given up on as soon as in a crawl. */
const RENDER_TIMEOUT = 30_000;
const FIELDS =
  'source mime charset language title author published metadata text embedded warnings error'.split(
    ' ',
  );

/** Reads the inputs, and writes their results to stdout or into the folder `out`. */
export async function extractInputs(
  operands: string[],
  { to = 'text', main, out, concurrency, ...rest }: Flags,
  context: Context,
): Promise<void> {
  const reading = await resolveReading(rest);
  const listed = await listInputs(operands, context);
  const inputs = listed.filter((input) => out === undefined || !isEarlierResult(input, out));
  const size = concurrency ?? concurrencyFor(inputs);
  // One text file is read sooner without a child. Many are read faster by children in parallel.
  const pool = { ...reading.pool, size, isolate: inputs.length > 1 ? 'all' : 'binary' } as const;
  const isTable = context.format === 'table';
  setMaxListeners(0, context.signal);
  const addresses = inputs.flatMap(({ address }) => address ?? []);
  const session = await sessionOf(rest.cookies, addresses, context);
  await using renderer = await rendererFor(rest, addresses, context);
  const timeout = reading.limits?.timeout ?? (renderer && RENDER_TIMEOUT);
  const fetching = { allowPrivate: rest.allowPrivate, session, renderer, timeout };
  const extraction = new Extraction({ ...reading, to, main, pool, fetching }, context);
  const read = (input: NamedInput): AsyncGenerator<string> =>
    isTable ? extraction.content(input) : extraction.row(input);
  // A download may reach the pool after later inputs, so a child must be left free for it.
  const depth = addresses.length > 0 ? 1 : FILES_PER_PROCESS;
  const results = readAhead(inputs, depth * size, read);
  try {
    if (out !== undefined) {
      const folder = new OutFolder(
        out,
        isTable ? EXTENSIONS[to] : 'json',
        inputs.map(({ source }) => source),
      );
      await save(results, folder, inputs.length, context);
    } else if (context.format === 'csv') {
      await context.print(parseRows(results), { fields: FIELDS, columns: [] });
    } else await printTexts(results, isTable && inputs.length > 1, context);
  } finally {
    await extraction.close();
  }
  if (inputs.length > 1 || out !== undefined) context.note(summarize(extraction.counts, out));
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

async function save(
  results: Results,
  folder: OutFolder,
  total: number,
  context: Context,
): Promise<void> {
  let done = 0;
  for await (const { item, isEmpty, pieces } of results) {
    // A file that could not be opened has no result.
    if (!isEmpty) await folder.save(item.name, pieces);
    context.task.onProgress({ phase: 'Reading', done: ++done, total });
  }
}

async function* parseRows(results: Results): AsyncGenerator<Record<string, unknown>> {
  for await (const { pieces } of results) yield JSON.parse(await text(pieces));
}

function summarize({ read, ...others }: Extraction['counts'], out: string | undefined): string {
  const rest = otherOutcomes(others);
  return `Read ${counted(read, 'file')}${out === undefined ? '' : ` into ${out}`}${rest}.`;
}
