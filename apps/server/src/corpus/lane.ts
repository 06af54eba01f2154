import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { TaskOptions } from '@weblode/corpus';
import PQueue from 'p-queue';
import { ServerError } from '../errors.js';
import type { Call, FromChild, ToChild } from './calls.js';

interface LaneOptions {
  /** The most processes, and so the most calls at once. */
  readonly size: number;
  /** The most calls that may wait for one. */
  readonly maxWaiting: number;
  /** How long a process is kept for the next call. Its end gives back all its memory. */
  readonly idleMs: number;
}

/** How long a process has to stop by itself. Every write is a transaction, so a kill is safe. */
const GRACE_MS = 3000;

/** Processes for one kind of work, with a queue of their own. They start when first needed. */
export class Lane {
  readonly #all = new Set<CorpusProcess>();
  /** Each with the timer that ends it, the latest used last. */
  readonly #idle = new Map<CorpusProcess, NodeJS.Timeout>();
  readonly #queue: PQueue;
  #isClosed = false;

  constructor(private readonly options: LaneOptions) {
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
    if (this.waiting >= this.options.maxWaiting) {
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
    const child = [...this.#idle.keys()].findLast(({ isAlive }) => isAlive) ?? this.#start();
    clearTimeout(this.#idle.get(child));
    this.#idle.delete(child);
    try {
      return await child.call(call, task);
    } finally {
      const end = (): void => void child.close();
      if (child.isAlive) this.#idle.set(child, setTimeout(end, this.options.idleMs).unref());
    }
  }

  #start(): CorpusProcess {
    const child = new CorpusProcess();
    this.#all.add(child);
    void child.ended.then(() => this.#all.delete(child) && this.#idle.delete(child));
    return child;
  }
}

/** A child process with a connection to the corpus. It takes one call at a time. */
class CorpusProcess {
  readonly ended: Promise<void>;
  readonly #child = fork(createRequire(import.meta.url).resolve('#corpus-process'), {
    // The server's own flags, such as --inspect, are not meant for its children.
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  #onMessage?: (message: FromChild) => void;

  constructor() {
    this.#child.on('message', (message: FromChild): void => this.#onMessage?.(message));
    this.ended = new Promise<string>((resolve) => {
      this.#child.on('error', ({ message }): void => resolve(message));
      this.#child.on('exit', (code, signal): void => resolve(signal ?? `exit code ${code}`));
    }).then((cause) => {
      const message = `The process that was doing this died (${cause}). If it ran out of memory, select fewer documents.`;
      this.#onMessage?.({ error: { code: 'crashed', message } });
    });
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  /** After an abort it settles only when the work has stopped, with the signal's reason. */
  async call(call: Call, { signal, onProgress }: TaskOptions): Promise<unknown> {
    let deadline: NodeJS.Timeout | undefined;
    const abort = (): void => {
      this.#send('abort');
      deadline = this.#killSoon();
    };
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#onMessage = (message: FromChild): void => {
          if ('progress' in message) onProgress?.(message.progress);
          else if ('result' in message) resolve(message.result);
          else reject(signal?.reason ?? Object.assign(new Error(), message.error));
        };
        this.#send(call);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      clearTimeout(deadline);
      this.#onMessage = undefined;
    }
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const deadline = this.#killSoon();
    await this.ended;
    clearTimeout(deadline);
  }

  #killSoon(): NodeJS.Timeout {
    return setTimeout(() => this.#child.kill('SIGKILL'), GRACE_MS);
  }

  #send(message: ToChild): void {
    // A failure to send means that the process is dying, and its exit tells why.
    if (this.#child.connected) this.#child.send(message, (): void => {});
  }
}
