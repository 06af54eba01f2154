import { isHidden, TextWriter } from '@weblode/html-tree/nodes';
import type { Budget } from '../engine/budget.js';
import type { Draft } from '../engine/draft.js';
import type { Sink } from '../engine/sink.js';
import { LANGUAGE_SAMPLE_LENGTH } from '../language.js';
import type { Attributes } from '../parser.js';
import type { Outbox } from '../parts/outbox.js';
import { createWriter, type Format, type Writer } from '../writers/writer.js';

export interface Destination {
  readonly outbox: Outbox;
  readonly format: Format;
  readonly budget: Budget;
}

const NO_ATTRIBUTES: Attributes = {};
const CHARACTERS_PER_TAG = 8;

/** Writes a document in a format and passes it on in parts, holding only what is not yet taken. */
export class PartSink implements Sink {
  readonly #draft: Draft;
  readonly #destination: Destination;
  readonly #writer: Writer;
  readonly #open: string[] = [];
  #hiddenDepth = 0;
  #isStarted = false;
  #unsent = 0;
  #opening = '';
  #openingWriter: TextWriter | null = new TextWriter();

  constructor(draft: Draft, destination: Destination) {
    this.#draft = draft;
    this.#destination = destination;
    this.#writer = createWriter(destination.format);
  }

  start(name: string, attributes: Attributes = NO_ATTRIBUTES): void {
    if (this.#hiddenDepth > 0 || isHidden({ name, attributes })) {
      this.#hiddenDepth++;
      return;
    }
    this.#hold(CHARACTERS_PER_TAG);
    this.#open.push(name);
    this.#writer.start(name, attributes);
    this.#openingWriter?.start(name);
  }

  text(text: string): void {
    if (this.#hiddenDepth > 0) return;
    this.#hold(text.length);
    this.#writer.text(text);
    if (!this.#openingWriter) return;
    this.#openingWriter.text(text);
    this.#opening += this.#openingWriter.take();
    if (this.#opening.length >= LANGUAGE_SAMPLE_LENGTH) this.#openingWriter = null;
  }

  end(): void {
    if (this.#hiddenDepth > 0) {
      this.#hiddenDepth--;
      return;
    }
    const name = this.#open.pop() ?? '';
    this.#writer.end(name);
    this.#openingWriter?.end(name);
  }

  adopt(): boolean {
    return false;
  }

  embed(draft: Draft): Sink {
    this.#announce();
    this.#send();
    return new PartSink(draft, this.#destination);
  }

  drain(): Promise<void> | null {
    this.#send();
    return this.#destination.outbox.drain();
  }

  /** Sends what was read of a document that then failed. */
  salvage(): void {
    this.#writer.finish?.();
    this.#send();
  }

  close(): void {
    this.#announce();
    this.salvage();
    const { content } = this.#draft;
    this.#destination.outbox.put({
      kind: 'end',
      document: this.#draft.snapshot(),
      opening: this.#opening.slice(0, LANGUAGE_SAMPLE_LENGTH),
      ...(content && { content }),
    });
  }

  #hold(characterCount: number): void {
    const { budget } = this.#destination;
    this.#unsent += characterCount;
    if (this.#unsent > budget.limits.maxHeldBytes) budget.exceed('maxHeldBytes');
  }

  #announce(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.#destination.outbox.put({ kind: 'start', document: this.#draft.snapshot() });
  }

  #send(): void {
    const text = this.#writer.take();
    if (!text) return;
    this.#unsent = 0;
    this.#announce();
    this.#destination.outbox.put({ kind: 'content', text });
  }
}
