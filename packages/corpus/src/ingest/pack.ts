import { setMaxListeners } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { CallOptions, ExtractError, Input } from '@weblode/extractors';
import { pMapIterable } from 'p-map';
import type { Corpus } from '../corpus.js';
import type { TaskOptions } from '../task.js';
import type * as tasks from './tasks.js';

/** How documents are read, as for `extract`. Plugins are a setting of the corpus's `pool`. */
export type ReadingOptions = Pick<CallOptions, 'password' | 'ocr' | 'limits'> &
  Pick<TaskOptions, 'signal'>;

type TaskName = keyof typeof tasks;
type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** A document on its way in. */
export interface Arrival<Name extends TaskName = 'packFile' | 'packRecord'> {
  readonly task: Name;
  readonly input: Input;
  /** In bytes, if it is known. */
  readonly size?: number;
  readonly options: tasks.PackOptions;
}

/** The children must have work in hand, and room for their results, for as long as a commit takes. */
const AHEAD = { perChild: 40, documents: 1024, bytes: 2 ** 25 };
/** A larger file's result does not wait whole. */
const MOST_BYTES_OF_FILE = 2 ** 20;

let tasksUrl: string | undefined;

/**
 * Has a child turn a document into what the store keeps of it.
 *
 * @throws {ExtractError} if it cannot be read.
 */
export async function pack<Name extends TaskName>(
  corpus: Corpus,
  { task: name, input, options }: Arrival<Name>,
  { password, ocr, limits, signal }: ReadingOptions,
): Promise<ResultOf<Name>> {
  tasksUrl ??= pathToFileURL(createRequire(import.meta.url).resolve('#ingest-tasks')).href;
  const call = { ...options, password, ocr, limits, signal, bulk: true };
  const pool = await corpus.extractor();
  return (await pool.run<never, ResultOf<Name>>({ module: tasksUrl, name }, input, call).next())
    .value;
}

/** Packs many documents at once, and gives each result in order. One that is bad stops no other. */
export async function* packAll<Item extends Arrival>(
  corpus: Corpus,
  arrivals: Iterable<Item> | AsyncIterable<Item>,
  options: ReadingOptions,
): AsyncGenerator<[Item, ResultOf<'packFile'> | ExtractError]> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, options.signal ?? []].flat());
  setMaxListeners(0, signal);
  let heldBytes = 0;
  let onRoom = (): void => {};

  async function* admit(): AsyncGenerator<Item> {
    for await (const arrival of arrivals) {
      heldBytes += weightOf(arrival);
      yield arrival;
      while (heldBytes > AHEAD.bytes) await new Promise<void>((resolve) => (onRoom = resolve));
    }
  }

  const attempt = (arrival: Item): Promise<[Item, ResultOf<'packFile'> | ExtractError]> =>
    pack(corpus, arrival, { ...options, signal }).then(
      (packed) => [arrival, packed],
      (error) => [arrival, asFaultOfDocument(error)],
    );
  const concurrency = AHEAD.perChild * (await corpus.extractor()).size;
  const window = { concurrency, backpressure: concurrency + AHEAD.documents };
  try {
    for await (const result of pMapIterable(admit(), attempt, window)) {
      signal.throwIfAborted();
      yield result;
      heldBytes -= weightOf(result[0]);
      onRoom();
    }
  } finally {
    stop.abort();
    heldBytes = 0;
    onRoom();
  }
}

function weightOf({ input, size = 0 }: Arrival): number {
  return input instanceof Uint8Array ? input.length : Math.min(size, MOST_BYTES_OF_FILE);
}

/** An `invalid-argument`, such as a plugin that does not load, is no fault of one document. */
function asFaultOfDocument(error: unknown): ExtractError {
  const { name, code } = Object(error) as ExtractError;
  if (name !== 'ExtractError' || code === 'invalid-argument') throw error;
  return error as ExtractError;
}
