import type { TaskOptions } from '@weblode/corpus';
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
  readonly #queue = new Set<() => void>();
  #running = 0;
  #isClosed = false;

  constructor(options: LaneOptions) {
    this.#options = options;
  }

  get running(): number {
    return this.#running;
  }

  get waiting(): number {
    return this.#queue.size;
  }

  /** @throws {ServerError} `busy` if the queue is full. */
  async run(call: Call, task: TaskOptions): Promise<unknown> {
    await this.#enter(task.signal);
    let child: CorpusProcess | undefined;
    try {
      if (this.#isClosed) throw new ServerError('busy', 'The server is shutting down.');
      child = this.#takeIdle() ?? this.#start();
      return await child.call(call, task);
    } finally {
      if (child?.isAlive) this.#rest(child);
      this.#leave();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#all, (child) => child.close()));
  }

  async #enter(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    if (this.#running < this.#options.size) {
      this.#running++;
      return;
    }
    if (this.#queue.size >= this.#options.maxWaiting) {
      throw new ServerError('busy', 'Too many requests like this are waiting. Try again soon.');
    }
    await new Promise<void>((admit, reject) => {
      this.#queue.add(admit);
      signal?.addEventListener('abort', (): void => {
        this.#queue.delete(admit);
        reject(signal.reason);
      });
    });
  }

  #leave(): void {
    const [admit] = this.#queue;
    if (admit) {
      this.#queue.delete(admit);
      admit();
    } else this.#running--;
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
