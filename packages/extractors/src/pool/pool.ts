import type { Readable } from 'node:stream';
import { type Document, ExtractError, type Identity, type Part } from '@weblode/extract-core';
import {
  CONTENT_ALONE,
  detect,
  extract,
  extractParts,
  extractText,
  type LastPiece,
  type StreamOptions,
  streamOfParts,
} from '../extract.js';
import { type Input, resolveInput } from '../input.js';
import { Call } from './call.js';
import type { CallOptions, Job, Task } from './protocol.js';
import { type PoolOptions, resolveSettings, type Settings } from './settings.js';
import { loadShortText } from './short-text.js';
import { Worker } from './worker.js';

/** A child takes a second of CPU to warm up. It takes this much waiting, or text, to repay that. */
const WORK_PER_CHILD = { milliseconds: 2000, bytes: 32 * 2 ** 20 };

/**
 * Makes a pool that parses binary formats in child processes, so that a parser that hangs, dies or
 * takes all memory costs one file. It starts none until a file needs one.
 */
export function createExtractorPool(options: PoolOptions = {}): ExtractorPool {
  return new ExtractorPool(resolveSettings(options));
}

/**
 * Has the functions of the same names, which here may also throw `crashed`. An idle pool does not
 * keep a program alive, and its children end with the process or thread that made it.
 */
export class ExtractorPool {
  readonly #settings: Settings;
  /** Oldest first. Work goes to the first with room, so that the others can retire. */
  readonly #workers = new Set<Worker>();
  readonly #closing = new AbortController();
  /** In the order that they were made. */
  #queue: Call[] = [];
  /** One listener serves all the calls of a signal, since adding each takes a look at the others. */
  readonly #watched = new Map<AbortSignal, { calls: Set<Call>; abort(): void }>();
  #callCount = 0;
  /** How long calls have found every child full, since the last one started. */
  #waited = { milliseconds: 0, since: null as number | null };

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The most children that it runs at a time. */
  get size(): number {
    return this.#settings.size;
  }

  /** How many files are waiting for a free child. */
  get waiting(): number {
    return this.#queue.length;
  }

  /** How many files children have in hand. */
  get running(): number {
    return [...this.#workers].flatMap(({ calls }) => calls).length;
  }

  async extract(input: Input, options: CallOptions = {}): Promise<Document> {
    const local = await this.#loadLocally(input, options);
    if (local) return extract(...local);
    return (await this.#call('extract', input, options).next()).value as Document;
  }

  async detect(input: Input, options: CallOptions = {}): Promise<Identity> {
    const local = await this.#loadLocally(input, options);
    if (local) return detect(...local);
    return (await this.#call('detect', input, options).next()).value as Identity;
  }

  /** A child is taken until the loop ends or is left. */
  async *extractParts(input: Input, options: CallOptions = {}): AsyncGenerator<Part> {
    const local = await this.#loadLocally(input, options);
    if (local) return yield* extractParts(...local);
    const call = this.#call('extractParts', input, options) as AsyncGenerator<Part[], Part[]>;
    async function* batches(): AsyncGenerator<Part[]> {
      yield yield* call;
    }
    for await (const batch of batches()) yield* batch;
  }

  /** Gives the text of `extractStream` in large pieces. It returns the last, with the warnings. */
  async *extractText(input: Input, options: CallOptions = {}): AsyncGenerator<string, LastPiece> {
    const local = await this.#loadLocally(input, options);
    if (local) return yield* extractText(...local);
    return yield* this.#call('extractText', input, options) as AsyncGenerator<string, LastPiece>;
  }

  extractStream(input: Input, options: CallOptions = {}): Readable {
    return streamOfParts(this.extractParts(input, { ...options, ...CONTENT_ALONE }), options.to);
  }

  /**
   * Runs a task of your own in a child, under the same guards. It yields what the task yields, no
   * faster than that is taken, and returns what the task returns. Leaving early kills the child.
   */
  run<Piece, Result, Options extends CallOptions = CallOptions>(
    task: Task,
    input: Input,
    options: Options,
  ): AsyncGenerator<Piece, Result> {
    return this.#call(task, input, options) as AsyncGenerator<Piece, Result>;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Fails the calls that are under way, and waits for the children to end. */
  async close(): Promise<void> {
    this.#closing.abort(new ExtractError('invalid-argument', 'The pool is closed.'));
    const workers = [...this.#workers];
    for (const worker of workers) worker.end(this.#closing.signal.reason);
    this.#dispatch([]);
    await Promise.all(workers.map(({ ended }) => ended));
  }

  async #loadLocally(input: Input, options: CallOptions): Promise<[Input, StreamOptions] | null> {
    this.#check(options);
    if (this.#settings.isolatesAll) return null;
    const resolved = resolveInput(input, options);
    const text = await loadShortText(resolved, options.mime);
    if (!text) return null;
    const { name, type } = resolved;
    const signal = AbortSignal.any([this.#closing.signal, options.signal ?? []].flat());
    return [text.bytes, { ...options, name, type, mime: text.mime, signal }];
  }

  async *#call(task: Job['task'], input: Input, given: CallOptions): AsyncGenerator<unknown> {
    this.#check(given);
    const call = new Call(this.#callCount++, task, resolveInput(input, given), given);
    this.#watch(call);
    this.#queue.push(call);
    try {
      this.#dispatch([]);
      for (;;) {
        const reply = await call.nextReply();
        if ('error' in reply) throw reply.error;
        if ('result' in reply) return reply.result;
        reply.onTaken();
        yield reply.piece;
      }
    } finally {
      this.#unwatch(call);
      if (!call.isAnswered) this.#withdraw(call);
      call.close();
    }
  }

  #watch(call: Call): void {
    const { signal } = call;
    if (!signal || this.#watched.get(signal)?.calls.add(call)) return;
    const calls = new Set([call]);
    const abort = (): void => {
      for (const each of calls) {
        each.reply({ error: signal.reason });
        this.#withdraw(each);
      }
    };
    signal.addEventListener('abort', abort);
    this.#watched.set(signal, { calls, abort });
  }

  #unwatch(call: Call): void {
    const { signal } = call;
    const watch = signal && this.#watched.get(signal);
    if (!watch?.calls.delete(call) || watch.calls.size > 0) return;
    signal?.removeEventListener('abort', watch.abort);
    this.#watched.delete(signal as AbortSignal);
  }

  #check({ signal, parsers, detectors }: StreamOptions): void {
    this.#closing.signal.throwIfAborted();
    if (parsers || detectors) {
      throw new ExtractError('invalid-argument', 'Give a pool parsers and detectors as plugins.');
    }
    signal?.throwIfAborted();
  }

  #withdraw(call: Call): void {
    const place = this.#queue.indexOf(call);
    if (place >= 0) this.#queue.splice(place, 1);
    for (const worker of this.#workers) worker.withdraw(call);
    if (place === 0) this.#dispatch([]);
  }

  /** `returned` are calls that a child was sent and will not do. */
  #dispatch(returned: Call[]): void {
    if (returned.length > 0) {
      this.#queue = [...returned, ...this.#queue].sort((a, b) => a.job.id - b.job.id);
    }
    const { aborted: isClosed, reason: error } = this.#closing.signal;
    if (isClosed) for (const call of this.#queue.splice(0)) call.reply({ error });
    const waited = this.#waited;
    if (waited.since !== null) waited.milliseconds += performance.now() - waited.since;
    waited.since = null;
    // One signal may end many calls, and those that it has yet to reach need no new child.
    while (this.#queue.length > 0 && !this.#queue[0].signal?.aborted) {
      const worker = this.#workerFor(this.#queue[0]);
      if (!worker) return;
      const call = this.#queue.shift() as Call;
      try {
        worker.assign(call);
      } catch (cause) {
        const message = `The options cannot be sent to a child: ${cause}`;
        call.reply({ error: new ExtractError('invalid-argument', message) });
      }
    }
  }

  #workerFor(call: Call): Worker | undefined {
    const living = [...this.#workers].filter(({ isAlive }) => isAlive);
    const quick = living.filter((worker) => worker.isQuickFor(call));
    const found = living.find(({ isIdle }) => isIdle) ?? quick.find((it) => it.hasRoomFor(call));
    if (found || living.length >= this.size) return found;
    if (quick.length > 0 && this.#mustWait(call, living.length)) return undefined;
    this.#waited.milliseconds = 0;
    const { maxMemory, plugins } = this.#settings;
    const worker = new Worker({ maxMemory, plugins }, (returned) => this.#dispatch(returned));
    this.#workers.add(worker);
    void worker.ended.then(() => this.#workers.delete(worker));
    return worker;
  }

  /** Whether one more child would not repay itself. The time that brief files take goes by their size. */
  #mustWait({ job, sizeToCome }: Call, children: number): boolean {
    if ((sizeToCome ?? 0) >= WORK_PER_CHILD.bytes * children) return false;
    if (job.isBrief && sizeToCome !== undefined) return true;
    if (this.#waited.milliseconds >= WORK_PER_CHILD.milliseconds) return false;
    this.#waited.since = performance.now();
    return true;
  }
}
