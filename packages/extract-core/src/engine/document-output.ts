import { type Tree, titleOf } from '@weblode/html-tree/nodes';
import { bylineOf, mainContent } from '@weblode/main-content';
import type { Attributes, EmbeddedResource, MetadataValue, Output } from '../parser.js';
import type { Resource } from '../resource.js';
import { type Format, writeBody } from '../writers/writer.js';
import type { Budget } from './budget.js';
import type { Draft } from './draft.js';
import type { ReadOptions } from './options.js';

/** Receives one document's content. */
export interface Sink {
  /** Whether it keeps plain text and no markup. */
  readonly keepsOnlyText?: boolean;
  start(name: string, attributes: Attributes | undefined): void;
  text(text: string): void;
  end(): void;
  /** Takes a parsed page. Calling `writeBody` has its content sent as events. */
  page(tree: Tree, isInline: boolean, writeBody: () => void): void;
  /** Begins an embedded document, which is closed before this one gets more content. */
  embed(draft: Draft): Sink;
  /** Null when there is no need to wait. */
  drain(): Promise<void> | null;
  close(): void;
}

/** Where a document's content goes, and where that document sits among the nested files. */
export interface Place {
  readonly sink: Sink;
  readonly draft: Draft;
  readonly depth: number;
  readonly path: string;
}

/** What an output needs of the reading that it belongs to. */
interface Reading {
  readonly options: ReadOptions;
  readonly budget: Budget;
  /** How often each label of a note has been used, by a file and those inside it, which make one text. */
  readonly noteUses: Map<string, number>;
  embed(resource: EmbeddedResource, parent: Place): Promise<void>;
  inline(resource: Resource & { readonly type: string }, parent: Place): Promise<void>;
}

/** Elements count as output too, or a file could produce empty ones without end. */
const CHARACTERS_PER_ELEMENT = 8;

/** The `Output` that parsers get. It counts what they write, and keeps their elements balanced. */
export class DocumentOutput implements Output {
  readonly #reading: Reading;
  readonly #place: Place;

  readonly #draft: Draft;
  #openElements = 0;
  #noteLabels: Map<string, string> | undefined;

  /** `draft` takes the metadata. It is the place's own draft unless this is an inline part. */
  constructor(reading: Reading, place: Place, draft: Draft = place.draft) {
    this.#reading = reading;
    this.#place = place;

    this.#draft = draft;
  }

  start(name: string, attributes?: Attributes): void {
    this.#reading.budget.countWritten(CHARACTERS_PER_ELEMENT);
    const note = attributes?.['data-note'];
    this.#place.sink.start(
      name,
      note ? { ...attributes, 'data-note': this.#labelOf(note) } : attributes,
    );
    this.#openElements++;
  }

  /** A note's own label if no other document has used it, or else the same with a count after it. */
  #labelOf(note: string): string {
    this.#noteLabels ??= new Map();
    const known = this.#noteLabels.get(note);
    if (known) return known;
    const uses = this.#reading.noteUses;
    let label = note;
    while (uses.has(label)) {
      uses.set(note, (uses.get(note) ?? 1) + 1);
      label = `${note}-${uses.get(note)}`;
    }
    uses.set(label, 1);
    this.#noteLabels.set(note, label);
    return label;
  }

  text(text: string): void {
    if (!text) return;
    this.#reading.budget.countWritten(text.length);
    this.#place.sink.text(text.includes('\0') ? text.replaceAll('\0', '') : text);
  }

  end(): void {
    if (this.#openElements === 0) return;
    this.#openElements--;
    this.#place.sink.end();
  }

  element(name: string, text = '', attributes?: Attributes): void {
    this.start(name, attributes);
    this.text(text);
    this.end();
  }

  page(tree: Tree): void {
    const { main, to, contentOnly } = this.#reading.options as ReadOptions & { to?: Format };
    const draft = this.#draft;
    const isInline = draft !== this.#place.draft;
    if ((main || !contentOnly) && !isInline && /html/.test(draft.mime))
      draft.byline = bylineOf(tree);
    if (main && titleOf(tree) !== null) draft.headline = draft.byline?.title ?? undefined;
    const page = main ? mainContent(tree, { headline: to === 'markdown' && !isInline }) : tree;
    this.#place.sink.page(page, isInline, (): void => writeBody(page, this, draft.name));
  }

  set(key: string, value: MetadataValue): void {
    this.#draft.set(key, value);
  }

  add(key: string, value: MetadataValue): void {
    this.#draft.add(key, value);
  }

  setCharset(charset: string): void {
    this.#draft.charset = charset.toLowerCase();
  }

  warn(code: string, message: string): void {
    this.#place.draft.warn(code, message);
  }

  embed(resource: EmbeddedResource): Promise<void> {
    return this.#reading.embed(resource, this.#place);
  }

  inline(resource: Resource & { readonly type: string }): Promise<void> {
    return this.#reading.inline(resource, this.#place);
  }

  async drain(): Promise<void> {
    const { budget } = this.#reading;
    const wait = this.#place.sink.drain();
    await (wait ? budget.pauseFor(wait) : budget.shareEventLoop());
    budget.check();
  }

  charge(byteCount: number): void {
    this.#reading.budget.countUnpacked(byteCount);
  }

  closeOpenElements(): void {
    while (this.#openElements > 0) this.end();
  }
}
