import type { Blocks } from './blocks.js';
import { escapeInline, escapeLineStarts, fenceFor } from './escape.js';

const STREAMED_LENGTH = 64 * 1024;

/** Writes a `pre`: code in a fence, a text file as prose, and a Markdown file as it is. */
export class Preformatted {
  readonly #blocks: Blocks;
  readonly #convert: ((text: string) => string) | null;
  #held = '';
  #isStarted = false;

  constructor(blocks: Blocks, className: string | undefined) {
    this.#blocks = blocks;
    this.#convert = converterFor(className);
  }

  text(text: string): void {
    this.#held += text;
    // Code is held whole, because its fence depends on all of it.
    if (!this.#convert || this.#held.length < STREAMED_LENGTH) return;
    const lastBreak = this.#held.trimEnd().lastIndexOf('\n');
    const cut = lastBreak > 0 ? lastBreak : this.#held.length;
    this.#write(this.#convert(this.#held.slice(0, cut)));
    this.#held = this.#held.slice(cut);
  }

  finish(): void {
    const text = this.#held.trimEnd();
    if (!text) return;
    const fence = fenceFor(text, 3);
    this.#write(this.#convert ? this.#convert(text) : `${fence}\n${text}\n${fence}`);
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
