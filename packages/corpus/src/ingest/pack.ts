import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { CallOptions, ExtractorPool, Input, Task } from '@weblode/extractors';
import type { PackedDocument, PackedPiece, Packing, TemplateJob } from '@weblode/store/pack';
import type { Corpus, TaskOptions } from '../corpus.js';
import type * as tasks from './tasks.js';

/** How documents are read, as for `extract`. Plugins are a setting of the corpus's `pool`. */
export type ReadingOptions = Pick<CallOptions, 'password' | 'ocr' | 'limits'> &
  Pick<TaskOptions, 'signal'>;

/** A document on its way in. */
export interface Arrival extends Pick<CallOptions, 'brief' | 'sizeToCome'> {
  readonly task: 'packFile' | 'packRecord' | 'packPage';
  readonly input: Input;
  /** In bytes, if it is known. */
  readonly size?: number;
  readonly options: tasks.PackOptions;
}

/** The children must have work in hand, and room for their results, for as long as a commit takes. */
const AHEAD = { perChild: 300, documents: 300, bytes: 2 ** 25 };
/** A larger file's result does not wait whole. */
const MOST_BYTES_OF_FILE = 2 ** 20;

const BRIEF = /^text\/(?:html|plain)\b|\.(?:x?html?|txt|md|rst)$/i;

let tasksUrl: string | undefined;

/** Whether a declared type or a file's name suggests a page or plain text, which is quick to read. */
export function isBrief(typeOrName = ''): boolean {
  return BRIEF.test(typeOrName);
}

/**
 * Has a child turn a document into what the store keeps of it.
 *
 * @throws {ExtractError} if it cannot be read.
 */
export function pack<Result = PackedDocument>(
  pool: ExtractorPool,
  { task: name, input, options, brief, sizeToCome }: Arrival,
  { password, ocr, limits, signal }: ReadingOptions,
): AsyncGenerator<PackedPiece, Result> {
  const call = { password, ocr, limits, signal, bulk: true, brief, sizeToCome, ...options };
  return pool.run<PackedPiece, Result>(taskNamed(name), input, call);
}

/** Call it after storing pages. The children do the work, with the code that they have warmed up. */
export async function fitTemplates(corpus: Corpus, signal?: AbortSignal): Promise<void> {
  const pool = await corpus.extractor();
  async function run(job: TemplateJob): Promise<unknown> {
    const options = { job, signal, bulk: true };
    return (await pool.run(taskNamed('workOnTemplate'), new Uint8Array(), options).next()).value;
  }
  await corpus.store.documents.fitTemplates(signal, { size: pool.size, run });
}

function taskNamed(name: keyof typeof tasks): Task {
  tasksUrl ??= pathToFileURL(createRequire(import.meta.url).resolve('#ingest-tasks')).href;
  return { module: tasksUrl, name };
}

/** A document that has been packed as far as its first step. */
export interface Begun {
  readonly first: Promise<IteratorResult<PackedPiece, PackedDocument>>;
  readonly rest: Packing;
}

/** Packs many documents at once, and gives each in order. One that is bad stops no other. */
export async function* packAll<Item extends Arrival>(
  pool: ExtractorPool,
  arrivals: AsyncIterable<Item>,
  options: ReadingOptions,
): AsyncGenerator<[Item, Begun]> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, options.signal ?? []].flat());
  const reading = { ...options, signal };
  const most = AHEAD.perChild * pool.size + AHEAD.documents;
  const source = arrivals[Symbol.asyncIterator]();
  let next: ReturnType<typeof source.next> | undefined;
  const ahead = new ReadableStream<[Item, Begun]>(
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
    for await (const begun of ahead) {
      signal.throwIfAborted();
      yield begun;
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
