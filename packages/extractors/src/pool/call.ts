import { statSync } from 'node:fs';
import { type Limits, resolveLimits } from '@weblode/extract-core';
import { openInput, type ResolvedInput } from '../input.js';
import type { CallOptions, Job } from './protocol.js';

const CHUNK_BYTES = 2 ** 20;

type Reply =
  | { readonly piece: unknown; onTaken(): void }
  | { readonly result: unknown }
  | { readonly error: unknown };

/** One job as its caller sees it: what to send to a child, and the replies that have come. */
export class Call {
  readonly job: Job;
  readonly limits: Limits;
  readonly signal: AbortSignal | undefined;
  /** The size of its input, or Infinity if it must have a child to itself. */
  readonly size: number;
  /** The input, if a child cannot open it for itself. */
  readonly chunks: AsyncGenerator<Uint8Array>;
  readonly #replies: Reply[] = [];
  #wake = (): void => {};

  // It waits for nothing, so that calls reach the children in the order that they were made.
  constructor(
    job: Pick<Job, 'id' | 'task' | 'options'>,
    input: ResolvedInput,
    { limits, bulk, signal }: CallOptions,
  ) {
    const { content } = input;
    const size = sizeIfPortable(content);
    this.job = { kind: 'job', ...job, input: size === null ? null : (content as Job['input']) };
    this.limits = resolveLimits(limits);
    this.signal = signal;
    this.size = bulk && size !== null ? size : Infinity;
    this.chunks = chunksOf(input);
  }

  reply(reply: Reply): void {
    this.#replies.push(reply);
    this.#wake();
  }

  /** Yields the task's pieces and returns its result. */
  async *replies(): AsyncGenerator<unknown, unknown> {
    for (;;) {
      const reply = this.#replies.shift();
      if (!reply) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      } else if ('error' in reply) throw reply.error;
      else if ('result' in reply) return reply.result;
      else {
        reply.onTaken();
        yield reply.piece;
      }
    }
  }
}

/** Null unless the content is bytes, or a path that means the same to another process. */
export function sizeIfPortable(content: ResolvedInput['content']): number | null {
  if (content instanceof Uint8Array) return content.length;
  if (typeof content !== 'string' || /^\/(?:dev|proc)\//.test(content)) return null;
  try {
    const stats = statSync(content);
    return stats.isFile() || stats.isDirectory() ? stats.size : null;
  } catch {
    // Whoever opens it will say what is wrong.
    return 0;
  }
}

async function* chunksOf(input: ResolvedInput): AsyncGenerator<Uint8Array> {
  const { content, close } = await openInput(input);
  try {
    if (content instanceof Uint8Array) yield content;
    else if (Symbol.asyncIterator in content) yield* content;
    else {
      for (let offset = 0; offset < content.size; offset += CHUNK_BYTES) {
        yield await content.read(offset, CHUNK_BYTES);
      }
    }
  } finally {
    await close();
  }
}
