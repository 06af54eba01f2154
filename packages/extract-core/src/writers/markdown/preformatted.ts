import { TextWriter } from '@weblode/html-tree/nodes';
import type { Attributes } from '../../parser.js';
import type { Blocks } from './blocks.js';
import { escapeInline, escapeLineStarts, fenceFor } from './escape.js';

const STREAMED_LENGTH = 64 * 1024;

/** Writes a `pre`: code in a fence, a text file as prose, and a Markdown file as it is. */
export class Preformatted {
  readonly #blocks: Blocks;
  readonly #convert: ((text: string) => string) | null;
  /** Code is held whole, because its fence depends on all of it. A fence has only plain text's marks. */
  readonly #code = new TextWriter();
  readonly #language: string;
  #held = '';
  #isStarted = false;

  constructor(blocks: Blocks, attributes: Attributes) {
    this.#blocks = blocks;
    this.#convert = converterFor(attributes.class);
    this.#language = /^[\w+#.-]*/.exec(attributes['data-language'] ?? '')?.[0] ?? '';
    this.#code.start('pre');
  }

  /** Opens an element inside, and gives what ends it. */
  open(name: string): () => void {
    if (name === 'br') this.text('\n');
    else this.#code.start(name);
    return () => this.#code.end(name);
  }

  text(text: string): void {
    if (!this.#convert) {
      // Pages indent code with no-break spaces, which no compiler takes.
      this.#code.text(text.replaceAll('\xa0', ' '));
      return;
    }
    this.#held += text;
    if (this.#held.length < STREAMED_LENGTH) return;
    const lastBreak = this.#held.trimEnd().lastIndexOf('\n');
    const cut = lastBreak > 0 ? lastBreak : this.#held.length;
    this.#write(this.#convert(this.#held.slice(0, cut)));
    this.#held = this.#held.slice(cut);
  }

  finish(): void {
    this.#code.finish();
    const text = this.#held.trimEnd() || this.#code.take().replace(/^\s*\n/, '');
    if (!text) return;
    const fence = fenceFor(text, 3);
    this.#write(
      this.#convert ? this.#convert(text) : `${fence}${this.#language}\n${text}\n${fence}`,
    );
  }

  #write(markdown: string): void {
    if (this.#isStarted) this.#blocks.extend(markdown);
    else this.#blocks.add(markdown);
    this.#isStarted = true;
  }
}

function converterFor(className: string | undefined): ((text: string) => string) | null {
  if (className === 'markdown-source') return (text) => text;
  return className === 'plain-text' ? (text) => escapeLineStarts(escapeInline(text)) : null;
}
