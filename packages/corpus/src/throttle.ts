/**
 * Passes values on at most once an interval. The latest to be held back is passed when the
 * interval ends, so a listener is never left with stale news while the work stalls.
 */
export class Throttle<Value> {
  readonly #pass: (value: Value) => void;
  readonly #intervalMs: number;
  #dueAt = 0;
  #held: { value: Value; readonly timer: NodeJS.Timeout } | null = null;

  constructor(pass: (value: Value) => void, intervalMs: number) {
    this.#pass = pass;
    this.#intervalMs = intervalMs;
  }

  /** A value that is due passes at once, since busy work lets no timer run. */
  push(value: Value): void {
    const wait = this.#dueAt - performance.now();
    if (wait <= 0) this.#release(value);
    else if (this.#held) this.#held.value = value;
    else {
      const held = { value, timer: setTimeout((): void => this.#release(held.value), wait) };
      this.#held = held;
    }
  }

  /** Forgets the value that is held back. */
  cancel(): void {
    clearTimeout(this.#held?.timer);
    this.#held = null;
  }

  #release(value: Value): void {
    this.cancel();
    this.#dueAt = performance.now() + this.#intervalMs;
    this.#pass(value);
  }
}
