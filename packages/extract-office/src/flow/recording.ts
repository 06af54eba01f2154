import type { Attributes, Output } from '@weblode/extract-core';

/** The part of `Output` that takes content. */
export type Writer = Pick<Output, 'start' | 'text' | 'end'>;

type Event =
  | string
  | null
  | ((writer: Writer) => void)
  | { readonly name: string; readonly attributes?: Attributes };

/** Holds content that a file stores in one place and shows in another. */
export class Recording implements Writer {
  readonly #events: Event[] = [];
  #hasText = false;

  get hasText(): boolean {
    return this.#hasText;
  }

  start(name: string, attributes?: Attributes): void {
    this.#events.push({ name, attributes });
  }

  text(text: string): void {
    this.#events.push(text);
    this.#hasText ||= text !== '';
  }

  end(): void {
    this.#events.push(null);
  }

  /** Leaves room for what is not known until the recording is played. */
  defer(write: (writer: Writer) => void): void {
    this.#events.push(write);
  }

  /** Writes the content, unless it is only empty elements. */
  playTo(writer: Writer): void {
    if (this.#hasText) this.playAll(writer);
  }

  playAll(writer: Writer): void {
    for (const event of this.#events) {
      if (event === null) writer.end();
      else if (typeof event === 'string') writer.text(event);
      else if (typeof event === 'function') event(writer);
      else writer.start(event.name, event.attributes);
    }
  }
}
