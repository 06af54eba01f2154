import { type Tree, titleOf } from '@weblode/html-tree/nodes';
import { bylineOf, mainContent } from '@weblode/main-content';
import type { Attributes, EmbeddedResource, MetadataValue, Output } from '../parser.js';
import type { Resource } from '../resource.js';
import { writeBody } from '../writers/visible.js';
import type { Format } from '../writers/writer.js';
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

/** Keeps apart the notes of a file and of those inside it, which end up in one text. */
export class NoteLabels {
  readonly #uses = new Map<string, number>();

  /** The label itself if it is free, or else the same with a count after it. */
  claim(label: string): string {
    let unique = label;
    while (this.#uses.has(unique)) {
      const use = (this.#uses.get(label) ?? 1) + 1;
      this.#uses.set(label, use);
      unique = `${label}-${use}`;
    }
    this.#uses.set(unique, 1);
    return unique;
  }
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
  readonly noteLabels: NoteLabels;
  embed(resource: EmbeddedResource, parent: Place): Promise<void>;
  inline(resource: Resource & { readonly type: string }, parent: Place): Promise<void>;
}

/** Elements count as output too, or a file could produce empty ones without end. */
const CHARACTERS_PER_ELEMENT = 8;

/** The `Output` that parsers get. It counts what they write, and keeps their elements balanced. */
export class DocumentOutput implements Output {
  readonly #reading: Reading;
  readonly #place: Place;
  readonly #sink: Sink;
  readonly #draft: Draft;
  #openElements = 0;
  #noteLabels: Map<string, string> | undefined;

  /** `draft` takes the metadata. It is the place's own draft unless this is an inline part. */
  constructor(reading: Reading, place: Place, draft: Draft = place.draft) {
    this.#reading = reading;
    this.#place = place;
    this.#sink = place.sink;
    this.#draft = draft;
  }

  start(name: string, attributes?: Attributes): void {
    this.#reading.budget.countWritten(CHARACTERS_PER_ELEMENT);
    const note = attributes?.['data-note'];
    this.#sink.start(name, note ? { ...attributes, 'data-note': this.#labelOf(note) } : attributes);
    this.#openElements++;
  }

  #labelOf(note: string): string {
    this.#noteLabels ??= new Map();
    const label = this.#noteLabels.get(note) ?? this.#reading.noteLabels.claim(note);
    this.#noteLabels.set(note, label);
    return label;
  }

  text(text: string): void {
    if (!text) return;
    this.#reading.budget.countWritten(text.length);
    this.#sink.text(text.includes('\0') ? text.replaceAll('\0', '') : text);
  }

  end(): void {
    if (this.#openElements === 0) return;
    this.#openElements--;
    this.#sink.end();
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
    this.#sink.page(page, isInline, (): void => writeBody(page, this, draft.name));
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
    const wait = this.#sink.drain();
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
