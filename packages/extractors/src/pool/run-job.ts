import { type Limits, limitExceeded, type Part } from '@weblode/extract-core';
import type { ParsingProcess } from './parsing-process.js';
import { fromFailure, type Job, type Outcome } from './protocol.js';

/** A child times itself and reports which file ran out. It is killed only if it fails to. */
const GRACE_MILLISECONDS = 500;
export const LONGEST_TIMER = 2 ** 31 - 1;

export interface Assignment extends Omit<Job, 'input'> {
  readonly content: string | Uint8Array | AsyncIterator<Uint8Array>;
  readonly limits: Limits;
}

/**
 * Has a child read one file: yields its parts, if the job has any, and returns its result. A child
 * that is left midway, for whatever reason, is killed.
 */
export async function* runJob(
  child: ParsingProcess,
  { kind, content, options, limits }: Assignment,
): AsyncGenerator<Part, Outcome['result']> {
  const isWhole = typeof content === 'string' || content instanceof Uint8Array;
  let timeLeft = limits.timeout + GRACE_MILLISECONDS;
  let outcome: Outcome | undefined;
  try {
    child.send({ kind, input: isWhole ? content : null, options });
    while (!outcome) {
      // The clock runs only while we wait for the child, and not while our caller is slow.
      const started = performance.now();
      const expire = (): void => child.kill(limitExceeded('timeout', limits));
      const timer = setTimeout(expire, Math.min(Math.max(timeLeft, 1), LONGEST_TIMER));
      const message = await child.receive().finally((): void => clearTimeout(timer));
      timeLeft -= performance.now() - started;
      if (message.kind === 'outcome') outcome = message;
      else if (message.kind === 'need-chunk' && !isWhole) void feed(child, content, () => !outcome);
      else if (message.kind === 'parts') {
        child.send({ kind: 'more' });
        yield* message.parts;
      }
    }
  } finally {
    if (!outcome || outcome.isSpent) child.kill();
  }
  yield* outcome.parts;
  if (outcome.failure) throw fromFailure(outcome.failure);
  return outcome.result;
}

/** The stream may answer late, when the child has moved on to another file. */
async function feed(
  child: ParsingProcess,
  chunks: AsyncIterator<Uint8Array>,
  isWanted: () => boolean,
): Promise<void> {
  try {
    const { done, value } = await chunks.next();
    if (isWanted()) child.send({ kind: 'chunk', chunk: done ? null : value });
  } catch (error) {
    if (isWanted()) child.kill(error);
  }
}
