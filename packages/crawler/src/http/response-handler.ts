import type { Dispatcher } from 'undici';
import type { ResponseHeaders } from './fetcher.js';

/** The socket is paused while more than this waits to be read. */
const MOST_BYTES_HELD = 64 * 1024;

export interface Answer {
  readonly status: number;
  readonly headers: ResponseHeaders;
  /** Leaving a loop over it ends the request. */
  readonly body: AsyncIterable<Uint8Array>;
}

/** Takes one response from undici, without the stream that `request` would make for its body. */
export class ResponseHandler implements Dispatcher.DispatchHandler, AsyncIterator<Uint8Array> {
  readonly answer: Promise<Answer>;
  readonly #signal: AbortSignal | undefined;
  readonly #chunks: Uint8Array[] = [];
  #heldBytes = 0;
  #controller: Dispatcher.DispatchController | undefined;
  #ending: { readonly error?: unknown } | undefined;
  #resolve!: (answer: Answer) => void;
  #reject!: (error: unknown) => void;
  #wake: (() => void) | undefined;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    signal?.addEventListener('abort', this.#onAbort);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#ending) controller.abort(this.#ending.error as Error);
  }

  onResponseStart(_: unknown, status: number, headers: ResponseHeaders): void {
    if (status < 200) return;
    this.#resolve({ status, headers, body: { [Symbol.asyncIterator]: () => this } });
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Uint8Array): void {
    if (chunk.length === 0) return;
    this.#chunks.push(chunk);
    this.#heldBytes += chunk.length;
    if (this.#heldBytes > MOST_BYTES_HELD) controller.pause();
    this.#wake?.();
  }

  onResponseEnd(): void {
    this.#end({});
  }

  onResponseError(_: unknown, error: unknown): void {
    this.#end({ error });
    this.#reject(error);
  }

  async next(): Promise<IteratorResult<Uint8Array>> {
    while (this.#chunks.length === 0 && !this.#ending) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    const value = this.#chunks.shift();
    if (!value && this.#ending?.error !== undefined) throw this.#ending.error;
    if (!value) return { done: true, value };
    this.#heldBytes -= value.length;
    if (this.#heldBytes === 0 && !this.#ending) this.#controller?.resume();
    return { done: false, value };
  }

  async return(): Promise<IteratorResult<Uint8Array>> {
    if (!this.#ending) this.#abort(new Error('The body is not wanted.'));
    return { done: true, value: undefined };
  }

  readonly #onAbort = (): void => this.#abort(this.#signal?.reason);

  #abort(reason: Error): void {
    this.#chunks.length = 0;
    this.onResponseError(null, reason);
    this.#controller?.abort(reason);
  }

  #end(ending: { error?: unknown }): void {
    this.#ending ??= ending;
    this.#signal?.removeEventListener('abort', this.#onAbort);
    this.#wake?.();
  }
}
