import { ReadableStream } from 'node:stream/web';
import type { ExtractError, ExtractorPool } from '@weblode/extractors';
import type { PackedDocument, PackedPiece, Packing, PutResult } from '@weblode/store';
import type { Corpus } from '../corpus.js';
import { type Arrival, fitTemplates, pack, type ReadingOptions } from './pack.js';

export interface FileProblem {
  path: string;
  /**
   * `failed` should have been stored. `skipped` is no document, and was met in a folder or a WARC.
   * A `warning` is about a guess, or damage that was read past.
   */
  outcome: 'failed' | 'skipped' | 'warning';
  /** For a record in a file, it starts with the file and the line or record. */
  message: string;
}

/** A file that is being read. */
export interface SourceFile {
  readonly path: string;
  readonly label?: string;
  report(outcome: FileProblem['outcome'], message: string): void;
}

/** A whole file, or one record of it. */
export interface Item extends Arrival {
  readonly file: SourceFile;
  /** For a record, such as `pages.csv, line 3`. */
  readonly place?: string;
  /** Whether the user asked for this very item, so that it has failed if it is no document. */
  readonly named?: boolean;
}

export interface StoreOptions extends ReadingOptions {
  /** Given to every document, in place of any label that it has. */
  label?: string;
  /** Hears of all that was not stored whole. No problem stops the other records or files. */
  onProblem?: (problem: FileProblem) => void;
}

export type StoreSummary = Record<PutResult | 'skipped' | 'failed', number>;

/** The children must have work in hand, and room for their results, for as long as a commit takes. */
const AHEAD = { perChild: 300, documents: 300, bytes: 2 ** 25 };
/** A larger file's result does not wait whole. */
const MOST_BYTES_OF_FILE = 2 ** 20;
/** Documents are committed in groups, since a transaction for each would cost more than the writing. */
const BATCH = { documents: 500, characters: 4_000_000, milliseconds: 2000 };

/** Reads and stores items in order. `read` calls `open` for each file that it takes them from. */
export async function storeAll(
  corpus: Corpus,
  read: (open: (path: string) => SourceFile) => AsyncIterable<Item>,
  options: StoreOptions & { onItem(item: Item, isStored: boolean): void },
): Promise<StoreSummary> {
  const { label, signal, onProblem, onItem } = options;
  const { documents } = corpus.store;
  const counts = { added: 0, replaced: 0, unchanged: 0, skipped: 0, failed: 0 };
  const batch: PackedDocument[] = [];
  let characters = 0;
  let flushedAt = performance.now();

  const open = (path: string): SourceFile => ({
    path,
    label,
    report(outcome, message): void {
      // Stopping cuts standard input short, which is no fault of the file.
      signal?.throwIfAborted();
      if (outcome !== 'warning') counts[outcome]++;
      onProblem?.({ path, outcome, message });
    },
  });

  async function flush(): Promise<void> {
    [characters, flushedAt] = [0, performance.now()];
    if (batch.length > 0)
      for (const result of await documents.put(batch.splice(0))) counts[result]++;
  }

  /** @throws {ExtractError} if the document cannot be read; then none of it is stored. */
  async function write({ first, rest }: StartedPacking): Promise<PackedDocument> {
    const { done, value } = await first;
    if (!done) return writeInPieces(value, rest);
    characters += value.characters;
    const isFull = batch.push(value) >= BATCH.documents || characters >= BATCH.characters;
    if (isFull || performance.now() - flushedAt >= BATCH.milliseconds) await flush();
    return value;
  }

  async function writeInPieces(first: PackedPiece, rest: Packing): Promise<PackedDocument> {
    let document!: PackedDocument;
    async function* whole(): Packing {
      yield first;
      document = yield* rest;
      return document;
    }
    await flush();
    counts[await documents.putInPieces(whole())]++;
    return document;
  }

  try {
    for await (const [item, started] of packAll(await corpus.extractor(), read(open), options)) {
      const { file, place, named } = item;
      const at = place === undefined ? '' : `${place}: `;
      const packed = await write(started).catch(asFaultOfDocument);
      if (packed instanceof Error) {
        const isNoDocument = packed.code === 'unsupported-type' && !named;
        file.report(isNoDocument ? 'skipped' : 'failed', at + packed.message);
      } else for (const { message } of packed.warnings) file.report('warning', at + message);
      onItem(item, !(packed instanceof Error));
    }
    signal?.throwIfAborted();
  } finally {
    // Work done before a failure is kept.
    await flush();
  }
  await fitTemplates(corpus, signal);
  return counts;
}

/** A document that has been packed as far as its first step. */
interface StartedPacking {
  readonly first: Promise<IteratorResult<PackedPiece, PackedDocument>>;
  readonly rest: Packing;
}

/** Packs many documents at once, and gives each in order. One that is bad stops no other. */
async function* packAll(
  pool: ExtractorPool,
  arrivals: AsyncIterable<Item>,
  options: ReadingOptions,
): AsyncGenerator<[Item, StartedPacking]> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, options.signal ?? []].flat());
  const reading = { ...options, signal };
  const most = AHEAD.perChild * pool.size + AHEAD.documents;
  const source = arrivals[Symbol.asyncIterator]();
  let next: ReturnType<typeof source.next> | undefined;
  const ahead = new ReadableStream<[Item, StartedPacking]>(
    {
      async pull(queue): Promise<void> {
        next = source.next();
        // A failure of the source is thrown once all that came before it has been given.
        const step = await next.catch(() => null);
        if (!step || step.done) return queue.close();
        const rest = pack(pool, step.value, reading);
        const first = rest.next();
        first.catch((): void => {});
        queue.enqueue([step.value, { first, rest }]);
      },
    },
    { highWaterMark: AHEAD.bytes, size: ([item]) => Math.max(weightOf(item), AHEAD.bytes / most) },
  );
  try {
    for await (const started of ahead) {
      signal.throwIfAborted();
      yield started;
    }
    await next;
  } finally {
    stop.abort();
    source.return?.().catch((): void => {});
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
