import { type EventPart, type Part, sizeOfPart } from './part.js';

const CAPACITY = 64 * 1024;

/** The parts that a parser has made and its reader has not yet taken. */
export class Outbox {
  isClosed = false;
  #parts: (Part | EventPart)[] = [];
  #size = 0;
  #wakeReader: (() => void) | null = null;
  #wakeWriter: (() => void) | null = null;

  put(part: Part | EventPart): void {
    this.#parts.push(part);
    this.#size += sizeOfPart(part);
    this.#wakeReader?.();
  }

  /** Null while there is room; else settles when the reader has caught up. */
  drain(): Promise<void> | null {
    if (this.#size < CAPACITY || this.isClosed) return null;
    return new Promise((resolve) => {
      this.#wakeWriter = resolve;
    });
  }

  close(): void {
    this.isClosed = true;
    this.#wakeReader?.();
    this.#wakeWriter?.();
  }

  /** Waits for parts and removes them all. There are none only once the outbox is closed. */
  async take(): Promise<(Part | EventPart)[]> {
    if (this.#parts.length === 0 && !this.isClosed) {
      await new Promise<void>((resolve) => {
        this.#wakeReader = resolve;
      });
      this.#wakeReader = null;
    }
    const parts = this.#parts;
    this.#parts = [];
    this.#size = 0;
    this.#wakeWriter?.();
    this.#wakeWriter = null;
    return parts;
  }
}
