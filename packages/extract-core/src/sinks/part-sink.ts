import { TextWriter, type Tree, visibleText } from '@weblode/html-tree/nodes';
import type { Budget } from '../engine/budget.js';
import type { Sink } from '../engine/document-output.js';
import type { Draft } from '../engine/draft.js';
import { LANGUAGE_SAMPLE_LENGTH } from '../language.js';
import type { Attributes } from '../parser.js';
import type { MarkupEvent, Outbox } from '../parts/part.js';
import type { Writer } from '../writers/writer.js';
import { createWriter, type Format, VisibleMarkup } from '../writers/writer.js';

export interface Destination {
  readonly outbox: Outbox;
  readonly format: Format | 'events';
  readonly budget: Budget;
  /** If so, the plain text is not written beside the content, and `opening` may be empty. */
  readonly contentOnly?: boolean;
}

const CHARACTERS_PER_TAG = 8;

/** Writes a document in a format and passes it on in parts, holding only what is not yet taken. */
export class PartSink implements Sink {
  readonly #draft: Draft;
  readonly #destination: Destination;
  readonly #openingWriter = new TextWriter();
  readonly #visible = new VisibleMarkup([]);
  /** The content waits in one of these. */
  readonly #writer: Writer | undefined;
  #events: MarkupEvent[] | undefined;
  #pageText = '';
  #isStarted = false;
  #unsent = 0;
  #opening = '';

  constructor(draft: Draft, destination: Destination) {
    this.#draft = draft;
    this.#destination = destination;
    if (destination.format === 'events' || !destination.contentOnly)
      this.#visible.writers.push(this.#openingWriter);
    if (destination.format === 'events') this.#events = [];
    else {
      this.#writer = createWriter(destination.format);
      this.#visible.writers.push(this.#writer);
    }
  }

  get keepsOnlyText(): boolean {
    return this.#destination.format === 'text';
  }

  start(name: string, attributes?: Attributes): void {
    this.#hold(CHARACTERS_PER_TAG);
    this.#events?.push({ name, attributes });
    this.#visible.start(name, attributes);
  }

  text(text: string): void {
    this.#hold(text.length);
    this.#events?.push(text);
    this.#visible.text(text);
    if (this.#opening.length >= LANGUAGE_SAMPLE_LENGTH) return;
    this.#opening += this.#openingWriter.take();
    if (this.#opening.length >= LANGUAGE_SAMPLE_LENGTH) this.#visible.writers.shift();
  }

  end(): void {
    this.#events?.push(null);
    this.#visible.end();
  }

  page(page: Tree, isInline: boolean, writeBody: () => void): void {
    const events = this.#events;
    const { format, budget } = this.#destination;
    const isWhole = !isInline && this.#opening === '';
    if (isWhole && (events || (format === 'text' && !this.#isStarted && this.#unsent === 0))) {
      // The tree or its text goes as it is, so there are no events to write: it needs only counting.
      this.#opening = visibleText(page);
      const size = page.nodes.length * CHARACTERS_PER_TAG + this.#opening.length;
      budget.countWritten(size);
      if (events) events.push({ page, role: 'whole', text: this.#opening });
      else {
        this.#hold(this.#opening.length);
        this.#pageText = this.#opening;
      }
      return;
    }
    events?.push({ page, role: isInline ? 'inline' : 'whole' });
    this.#events = undefined;
    writeBody();
    this.#events = events;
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
    this.#writer?.finish?.();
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
    const text = this.#pageText + (this.#writer?.take() ?? '');
    this.#pageText = '';
    const events = this.#events?.splice(0) ?? [];
    if (!text && events.length === 0) return;
    this.#unsent = 0;
    this.#announce();
    this.#destination.outbox.put(text ? { kind: 'content', text } : { kind: 'events', events });
  }
}
