import type { FromChild, Job, ToChild } from '../protocol.js';

/** A child's line to the pool. */
export class Parent {
  #onChunk: ((chunk: Uint8Array | null) => void) | null = null;
  #onMore: (() => void) | null = null;

  constructor(onJob: (job: Job) => void) {
    process.on('message', (message: ToChild): void => {
      if (message.kind === 'chunk') this.#onChunk?.(message.chunk);
      else if (message.kind === 'more') this.#onMore?.();
      else onJob(message);
    });
  }

  send(message: FromChild): void {
    process.send?.(message);
  }

  /** Sends, and waits until the pool's caller has asked for what was sent. */
  deliver(message: FromChild): Promise<void> {
    return new Promise((resolve) => {
      this.#onMore = resolve;
      this.send(message);
    });
  }

  /** The stream that the caller gave the pool. */
  async *stream(): AsyncGenerator<Uint8Array> {
    for (let chunk = await this.#nextChunk(); chunk; chunk = await this.#nextChunk()) yield chunk;
  }

  #nextChunk(): Promise<Uint8Array | null> {
    return new Promise((resolve) => {
      this.#onChunk = resolve;
      this.send({ kind: 'need-chunk' });
    });
  }
}
