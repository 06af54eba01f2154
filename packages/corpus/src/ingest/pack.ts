import { setMaxListeners } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { CallOptions, Input } from '@weblode/extractors';
import type { PackedDocument, PackedPiece } from '@weblode/store/pack';
import { pMapIterable } from 'p-map';
import type { Corpus } from '../corpus.js';
import type { TaskOptions } from '../task.js';
import type * as tasks from './tasks.js';

/** How documents are read, as for `extract`. Plugins are a setting of the corpus's `pool`. */
export type ReadingOptions = Pick<CallOptions, 'password' | 'ocr' | 'limits'> &
  Pick<TaskOptions, 'signal'>;

/** A document on its way in. */
export interface Arrival {
  readonly task: keyof typeof tasks;
  readonly input: Input;
  /** In bytes, if it is known. */
  readonly size?: number;
  readonly options: tasks.PackOptions;
}

/** What a child is making of a document: any early pieces, and then the result. */
export type Packing<Result = PackedDocument> = AsyncGenerator<PackedPiece, Result>;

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
export async function* pack<Result = PackedDocument>(
  corpus: Corpus,
  { task: name, input, options }: Arrival,
  { password, ocr, limits, signal }: ReadingOptions,
): Packing<Result> {
  tasksUrl ??= pathToFileURL(createRequire(import.meta.url).resolve('#ingest-tasks')).href;
  const call = { ...options, password, ocr, limits, signal, bulk: true };
  const pool = await corpus.extractor();
  return yield* pool.run<PackedPiece, Result>({ module: tasksUrl, name }, input, call);
}

/** A document that has been packed as far as its first step. */
export interface Begun {
  readonly first: Promise<IteratorResult<PackedPiece, PackedDocument>>;
  readonly rest: Packing;
}

/** Packs many documents at once, and gives each in order. One that is bad stops no other. */
export async function* packAll<Item extends Arrival>(
  corpus: Corpus,
  arrivals: AsyncIterable<Item>,
  options: ReadingOptions,
): AsyncGenerator<[Item, Begun]> {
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

  async function begin(arrival: Item): Promise<[Item, Begun]> {
    const rest = pack(corpus, arrival, { ...options, signal });
    const first = rest.next();
    await first.catch((): void => {});
    return [arrival, { first, rest }];
  }

  const concurrency = AHEAD.perChild * (await corpus.extractor()).size;
  const window = { concurrency, backpressure: concurrency + AHEAD.documents };
  try {
    for await (const result of pMapIterable(admit(), begin, window)) {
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
