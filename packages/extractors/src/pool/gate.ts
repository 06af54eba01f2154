/** Lets so many callers in at a time, in the order that they came. */
export class Gate {
  readonly #capacity: number;
  readonly #queue = new Set<() => void>();
  #inside = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get inside(): number {
    return this.#inside;
  }

  get waiting(): number {
    return this.#queue.size;
  }

  /** Unless it throws the signal's reason, the caller must `leave`. */
  async enter(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#inside < this.#capacity) {
      this.#inside++;
      return;
    }
    await new Promise<void>((admit, reject) => {
      this.#queue.add(admit);
      signal.addEventListener('abort', (): void => {
        this.#queue.delete(admit);
        reject(signal.reason);
      });
    });
  }

  leave(): void {
    const [admit] = this.#queue;
    if (admit) {
      this.#queue.delete(admit);
      admit();
    } else this.#inside--;
  }
}
