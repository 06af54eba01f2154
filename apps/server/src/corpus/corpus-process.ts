import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { TaskOptions } from '@weblode/corpus';
import type { ServerError } from '../errors.js';
import type { Call, FromChild, ToChild } from './call.js';

/** How long a process has to stop by itself. Every write is a transaction, so a kill is safe. */
const GRACE_MS = 3000;

/** A child process with a connection to the corpus. It takes one call at a time. */
export class CorpusProcess {
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #onMessage: (message: FromChild) => void = (): void => {};

  constructor() {
    this.#child = fork(createRequire(import.meta.url).resolve('#corpus-process'), {
      // The server's own flags, such as --inspect, are not meant for its children.
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.#child.on('message', (message: FromChild): void => this.#onMessage(message));
    this.ended = new Promise<string>((resolve) => {
      this.#child.on('error', ({ message }): void => resolve(message));
      this.#child.on('exit', (code, signal): void => resolve(signal ?? `exit code ${code}`));
    }).then((cause) => this.#onMessage({ kind: 'failure', error: crashed(cause) }));
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  /** After an abort it settles only when the work has stopped, with the signal's reason. */
  async call(call: Call, { signal, onProgress }: TaskOptions): Promise<unknown> {
    let deadline: NodeJS.Timeout | undefined;
    const abort = (): void => {
      this.#send({ kind: 'abort' });
      deadline = this.#killSoon();
    };
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#onMessage = (message: FromChild): void => {
          if (message.kind === 'progress') onProgress?.(message.progress);
          else if (message.kind === 'result') resolve(message.result);
          else reject(signal?.reason ?? Object.assign(new Error(), message.error));
        };
        this.#send(call);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      clearTimeout(deadline);
      this.#onMessage = (): void => {};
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

function crashed(cause: string): Pick<ServerError, 'code' | 'message'> {
  const message = `The process that was doing this died (${cause}). If it ran out of memory, select fewer documents.`;
  return { code: 'crashed', message };
}
