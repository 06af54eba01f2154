import { statSync } from 'node:fs';
import { type Limits, resolveLimits } from '@weblode/extract-core';
import { openInput, type ResolvedInput } from '../input.js';
import type { CallOptions, Job } from './protocol.js';

const CHUNK_BYTES = 2 ** 20;
const LARGEST_BRIEF = 2 ** 18;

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
  readonly sizeToCome: number | undefined;
  /** Whether a child is done with it, so that there is nothing to take back. */
  isAnswered = false;
  readonly #input: ResolvedInput;
  readonly #replies: Reply[] = [];
  #chunks: AsyncGenerator<Uint8Array> | undefined;
  #wake: ((reply: Reply) => void) | undefined;

  // It waits for nothing, so that calls reach the children in the order that they were made.
  constructor(id: number, task: Job['task'], input: ResolvedInput, given: CallOptions) {
    const { signal, bulk, brief, sizeToCome, ...options } = given;
    const { content, name, type } = input;
    const size = sizeIfPortable(content);
    this.limits = resolveLimits(options.limits);
    this.signal = signal;
    this.size = bulk && size !== null ? size : Infinity;
    this.sizeToCome = sizeToCome;
    this.#input = input;
    const sent = size === null ? null : (content as Job['input']);
    const isBrief = brief === true && this.size <= LARGEST_BRIEF;
    Object.assign(options, { name, type });
    this.job = { kind: 'job', id, task, input: sent, options, isBrief };
  }

  /** The input, if a child cannot open it for itself. */
  get chunks(): AsyncGenerator<Uint8Array> {
    this.#chunks ??= chunksOf(this.#input);
    return this.#chunks;
  }

  reply(reply: Reply): void {
    if (this.#wake) this.#wake(reply);
    else this.#replies.push(reply);
    this.#wake = undefined;
  }

  nextReply(): Reply | Promise<Reply> {
    return this.#replies.shift() ?? new Promise((resolve) => (this.#wake = resolve));
  }

  /** Nothing waits for this: a pipe does not close until a read that is under way has ended. */
  close(): void {
    this.#chunks?.return(null).catch((): void => {});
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
