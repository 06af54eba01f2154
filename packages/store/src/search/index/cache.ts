/** Forgets everything once it is full. What is in demand soon comes back, and a hit costs nothing. */
export class Cache<Value> {
  readonly #values = new Map<number, Value>();
  readonly #mostBytes: number;
  #bytes = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  get isFull(): boolean {
    return this.#bytes > this.#mostBytes;
  }

  get(key: number): Value | undefined {
    return this.#values.get(key);
  }

  set(key: number, value: Value, bytes: number): void {
    if (this.isFull) this.clear();
    this.#values.set(key, value);
    this.#bytes += bytes;
  }

  clear(): void {
    this.#values.clear();
    this.#bytes = 0;
  }
}
