import type { TaskOptions } from '@weblode/corpus';
import PQueue from 'p-queue';
import { ServerError } from '../errors.js';
import type { Call } from './call.js';
import { CorpusProcess } from './corpus-process.js';

export interface LaneOptions {
  /** The most processes, and so the most calls at once. */
  readonly size: number;
  /** The most calls that may wait for one. */
  readonly maxWaiting: number;
  /** How long a process is kept for the next call. Its end gives back all its memory. */
  readonly idleMs: number;
}

/** Processes for one kind of work, with a queue of their own. They start when first needed. */
export class Lane {
  readonly #options: LaneOptions;
  readonly #all = new Set<CorpusProcess>();
  readonly #idle: { child: CorpusProcess; timer: NodeJS.Timeout }[] = [];
  readonly #queue: PQueue;
  #isClosed = false;

  constructor(options: LaneOptions) {
    this.#options = options;
    this.#queue = new PQueue({ concurrency: options.size });
  }

  get running(): number {
    return this.#queue.pending;
  }

  get waiting(): number {
    return this.#queue.size;
  }

  /** @throws {ServerError} `busy` if the queue is full. */
  async run(call: Call, task: TaskOptions): Promise<unknown> {
    task.signal?.throwIfAborted();
    if (this.waiting >= this.#options.maxWaiting) {
      throw new ServerError('busy', 'Too many requests like this are waiting. Try again soon.');
    }
    // The queue hears of an abort only while the call waits: a running one keeps its place until it stops.
    const waiting = new AbortController();
    const leave = (): void => waiting.abort(task.signal?.reason);
    task.signal?.addEventListener('abort', leave);
    const begin = (): Promise<unknown> => {
      task.signal?.removeEventListener('abort', leave);
      return this.#call(call, task);
    };
    return this.#queue.add(begin, { signal: waiting.signal });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#all, (child) => child.close()));
  }

  async #call(call: Call, task: TaskOptions): Promise<unknown> {
    if (this.#isClosed) throw new ServerError('busy', 'The server is shutting down.');
    const child = this.#takeIdle() ?? this.#start();
    try {
      return await child.call(call, task);
    } finally {
      if (child.isAlive) this.#rest(child);
    }
  }

  #takeIdle(): CorpusProcess | null {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) {
      clearTimeout(idle.timer);
      if (idle.child.isAlive) return idle.child;
    }
    return null;
  }

  #start(): CorpusProcess {
    const child = new CorpusProcess();
    this.#all.add(child);
    void child.ended.then(() => this.#all.delete(child));
    return child;
  }

  #rest(child: CorpusProcess): void {
    const timer = setTimeout((): void => void child.close(), this.#options.idleMs).unref();
    this.#idle.push({ child, timer });
  }
}
