import { type Limits, limitExceeded } from '@weblode/extract-core';
import { type Input, type OpenInput, openInput } from '../input.js';
import { type Cargo, pack, packForChild } from './cargo.js';
import { Gate } from './gate.js';
import type { JobOptions } from './protocol.js';
import { LONGEST_TIMER } from './run-job.js';

const MAX_OPEN_FILES = 32;

/** Opens and packs inputs. However many calls come at once, they do not use up file descriptors. */
export class Dock {
  readonly #isolatesAll: boolean;
  readonly #files = new Gate(MAX_OPEN_FILES);

  constructor(isolatesAll: boolean) {
    this.#isolatesAll = isolatesAll;
  }

  /** A regular file is closed again, since its cargo is its path or its bytes. */
  async open(
    input: Input,
    options: JobOptions,
    limits: Limits,
    signal: AbortSignal,
  ): Promise<{ opened: OpenInput; cargo: Cargo }> {
    const isFile = typeof input === 'string' || input instanceof URL;
    if (isFile) await this.#files.enter(signal);
    let opened: OpenInput | undefined;
    try {
      opened = await openInput(input, options);
      const cargo = this.#isolatesAll
        ? packForChild(opened)
        : await inTime(pack(opened, options.mime), limits, signal);
      if (opened.path) await opened.close();
      return { opened, cargo };
    } catch (error) {
      void opened?.close();
      throw error;
    } finally {
      if (isFile) this.#files.leave();
    }
  }
}

/** Gives up on a stream that stalls. */
async function inTime<Result>(
  work: Promise<Result>,
  limits: Limits,
  signal: AbortSignal,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const interruption = new Promise<never>((_, reject) => {
    const expire = (): void => reject(limitExceeded('timeout', limits));
    timer = setTimeout(expire, Math.min(limits.timeout, LONGEST_TIMER));
    signal.addEventListener('abort', (): void => reject(signal.reason));
    if (signal.aborted) reject(signal.reason);
  });
  return Promise.race([work, interruption]).finally((): void => clearTimeout(timer));
}
