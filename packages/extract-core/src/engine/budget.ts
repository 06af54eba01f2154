import { type Limits, limitExceeded } from '../limits.js';

/** Small files often have huge ratios and do no harm. */
const BYTES_FREE_OF_RATIO = 64 * 2 ** 20;
const WRITES_BETWEEN_CLOCK_CHECKS = 1024;
const MILLISECONDS_PER_TURN = 50;
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * What one file and everything nested in it have used of their limits.
 *
 * Once it has failed it keeps failing, so a parser that swallows the error cannot carry on.
 */
export class Budget {
  readonly limits: Limits;
  readonly #signal: AbortSignal | undefined;
  #deadline: number;
  #pausedAt: number | null = null;
  #failure: { readonly error: unknown } | null = null;
  #sharedAt = performance.now();
  #read = 0;
  #unpacked = 0;
  #written = 0;
  #writes = 0;
  #entries = 0;

  constructor(limits: Limits, signal?: AbortSignal) {
    this.limits = limits;
    this.#signal = signal;
    this.#deadline = performance.now() + limits.timeout;
  }

  get hasFailed(): boolean {
    return this.#failure !== null;
  }

  countRead(byteCount: number): void {
    this.#read += byteCount;
  }

  countUnpacked(byteCount: number): void {
    this.#unpacked += byteCount;
    this.#checkSize(this.#unpacked);
    this.check();
  }

  countWritten(characterCount: number): void {
    this.#written += characterCount;
    this.#checkSize(this.#written);
    if (this.#failure || ++this.#writes % WRITES_BETWEEN_CLOCK_CHECKS === 0) this.check();
  }

  countEntry(): void {
    if (++this.#entries > this.limits.maxEntries) this.exceed('maxEntries');
    this.check();
  }

  /** Throws if the work has failed, was aborted, or is out of time. */
  check(): void {
    if (this.#failure) throw this.#failure.error;
    if (this.#signal?.aborted) this.fail(this.#signal.reason);
    if (this.#timeLeft() < 0) this.exceed('timeout');
  }

  exceed(limit: keyof Limits): never {
    this.fail(limitExceeded(limit, this.limits));
  }

  fail(error: unknown): never {
    this.#failure ??= { error };
    throw this.#failure.error;
  }

  /** Stops the clock for a wait that is not the file's fault. */
  async pauseFor(wait: Promise<void>): Promise<void> {
    const pausedAt = performance.now();
    this.#pausedAt = pausedAt;
    try {
      await wait;
    } finally {
      this.#deadline += performance.now() - pausedAt;
      this.#pausedAt = null;
    }
  }

  /** Lets timers and I/O in now and then: parsing from memory would otherwise starve them. */
  async shareEventLoop(): Promise<void> {
    if (performance.now() - this.#sharedAt < MILLISECONDS_PER_TURN) return;
    await new Promise((resolve) => setImmediate(resolve));
    this.#sharedAt = performance.now();
  }

  /** Runs the work, but gives up on time or abort even if the work never looks. */
  async supervise(work: () => Promise<void>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    let look = (): void => {};
    const interruption = new Promise<never>((_, reject) => {
      look = (): void => {
        try {
          this.check();
          timer = setTimeout(look, Math.min(this.#timeLeft() + 1, LONGEST_TIMER));
        } catch (error) {
          reject(error);
        }
      };
    });
    this.#signal?.addEventListener('abort', look);
    try {
      look();
      await Promise.race([interruption, work()]);
    } finally {
      clearTimeout(timer);
      this.#signal?.removeEventListener('abort', look);
    }
  }

  #timeLeft(): number {
    return this.#deadline - (this.#pausedAt ?? performance.now());
  }

  #checkSize(size: number): void {
    if (size > this.limits.maxBytes) this.exceed('maxBytes');
    if (size > BYTES_FREE_OF_RATIO && size > this.#read * this.limits.maxRatio) {
      this.exceed('maxRatio');
    }
  }
}
