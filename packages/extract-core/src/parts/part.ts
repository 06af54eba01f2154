import type { Tree } from '@weblode/html-tree/nodes';
import type { DocumentInfo } from '../document.js';
import type { Attributes } from '../parser.js';

/**
 * A piece of a file that is being read. Each document has a `start`, its `content` in pieces, and
 * an `end`. The parts of an embedded document lie between those of its container.
 */
export type Part =
  /** Holds the metadata that was known before the first content. */
  | { readonly kind: 'start'; readonly document: DocumentInfo }
  /** Belongs to the innermost open document. In XHTML it is a piece of the inside of `<body>`. */
  | { readonly kind: 'content'; readonly text: string }
  | {
      readonly kind: 'end';
      readonly document: DocumentInfo;
      /** The start of the document's own plain text, whatever the format of the content. */
      readonly opening: string;
      /** An embedded file's own bytes; only with `embedded: 'keep'`. */
      readonly content?: Uint8Array;
    };

/** Text, the start of an element, the end of one (`null`), or a page that was parsed whole. */
export type MarkupEvent =
  | string
  | { readonly name: string; readonly attributes?: Attributes }
  | null
  | {
      readonly page: Tree;
      /** It is the document, or lies in it as a mail's body does, or was made from another format. */
      readonly role: 'whole' | 'inline' | 'converted';
      /** Its visible text, if that is at hand. */
      readonly text?: string;
    };

/** As a `Part`, but with the content still as markup. */
export type EventPart =
  | Exclude<Part, { kind: 'content' }>
  | { readonly kind: 'events'; readonly events: readonly MarkupEvent[] };

/** Roughly the memory that a part takes, for those who buffer parts. */
export function sizeOfPart(part: Part | EventPart): number {
  if (part.kind === 'content') return part.text.length;
  if (part.kind === 'events') {
    return part.events.reduce(
      (sum, event) => sum + (typeof event === 'string' ? event.length : 8),
      0,
    );
  }
  return 1024 + (part.kind === 'end' ? (part.content?.length ?? 0) : 0);
}

const CAPACITY = 64 * 1024;

/** The parts that a parser has made and its reader has not yet taken. */
export class Outbox {
  isClosed = false;
  readonly #parts: (Part | EventPart)[] = [];
  #size = 0;
  /** The reader waits only when it is empty and the writer when it is full, so never both. */
  #wake = (): void => {};

  put(part: Part | EventPart): void {
    this.#parts.push(part);
    this.#size += sizeOfPart(part);
    this.#wake();
  }

  /** Null while there is room; else settles when the reader has caught up. */
  drain(): Promise<void> | null {
    return this.#size < CAPACITY || this.isClosed ? null : this.#wait();
  }

  close(): void {
    this.isClosed = true;
    this.#wake();
  }

  /** Waits for parts and removes them all. There are none only once the outbox is closed. */
  async take(): Promise<(Part | EventPart)[]> {
    if (this.#parts.length === 0 && !this.isClosed) await this.#wait();
    this.#size = 0;
    this.#wake();
    return this.#parts.splice(0);
  }

  #wait(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }
}
