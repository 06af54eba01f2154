import {
  elementsNamed,
  isHidden,
  TextWriter,
  type Tree,
  walk,
  walkShown,
} from '@weblode/html-tree/nodes';
import { ExtractError } from '../errors.js';
import type { Attributes } from '../parser.js';
import { baseOf, withAddress, withSources } from './addresses.js';
import { MarkdownWriter } from './markdown/markdown-writer.js';
import { XhtmlWriter } from './xhtml-writer.js';

export type Format = 'text' | 'markdown' | 'xhtml';

const WRITERS: Record<Format, new () => Writer> = {
  text: TextWriter,
  markdown: MarkdownWriter,
  xhtml: XhtmlWriter,
};

export function checkFormat(format: Format): void {
  if (Object.hasOwn(WRITERS, format)) return;
  const known = Object.keys(WRITERS).join(', ');
  throw new ExtractError('invalid-argument', `There is no format "${format}". Use ${known}.`);
}

export function createWriter(format: Format): Writer {
  checkFormat(format);
  return new WRITERS[format]();
}

/** Turns the events of one document's body into a format, piece by piece. */
export interface Writer {
  start(name: string, attributes: Attributes): void;
  text(text: string): void;
  end(name: string): void;
  /** Removes and gives what is ready. */
  take(): string;
  /** Makes the rest ready. */
  finish?(): void;
}

export interface MarkupHandler {
  start(name: string, attributes: Attributes): void;
  text(text: string): void;
  end(): void;
}

const NO_ATTRIBUTES: Attributes = {};

/** Passes to writers all but the hidden elements. */
export class VisibleMarkup implements MarkupHandler {
  readonly writers: Writer[];
  readonly #open: string[] = [];
  #hiddenDepth = 0;

  constructor(writers: Writer[]) {
    this.writers = writers;
  }

  start(name: string, attributes: Attributes = NO_ATTRIBUTES): void {
    if (this.#hiddenDepth > 0 || isHidden({ name, attributes })) {
      this.#hiddenDepth++;
      return;
    }
    this.#open.push(name);
    for (const writer of this.writers) writer.start(name, attributes);
  }

  text(text: string): void {
    if (this.#hiddenDepth === 0) for (const writer of this.writers) writer.text(text);
  }

  end(): void {
    if (this.#hiddenDepth > 0) {
      this.#hiddenDepth--;
      return;
    }
    const name = this.#open.pop() ?? '';
    for (const writer of this.writers) writer.end(name);
  }
}

/** Writes what a reader sees inside a page's `body`. `name` is the page's, and may be its address. */
export function writeBody(page: Tree, handler: MarkupHandler, name?: unknown): void {
  const [body = -1] = elementsNamed(page, 'body');
  const base = baseOf(page, name);
  walkShown(
    page,
    {
      start: (element, attributes, id): void => {
        const own = element === 'img' ? withSources(page, id) : attributes;
        if (id !== body) handler.start(element, withAddress(element, own, base));
      },
      text: (text): void => handler.text(text),
      end: (_, id): void => {
        if (id !== body) handler.end();
      },
    },
    Math.max(body, 0),
  );
}

/** Writes the whole of a tree that a parser made, as its events would be written. */
export function writeTree(tree: Tree, writer: Writer): string {
  walk(tree, {
    start: (element) => !isHidden(element) && writer.start(element.name, element.attributes),
    text: (text) => writer.text(text),
    end: ({ name }) => writer.end(name),
  });
  writer.finish?.();
  return writer.take();
}
