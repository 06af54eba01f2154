import { escapeInline, fenceFor } from './escape.js';

/** What stands before and after a span, such as `**` and `**`. */
export interface Mark {
  readonly open: string;
  readonly close: string;
}

const UNTIDY_SPACE = /[ \t\n\f\r]{2,}|[\t\n\f\r]/g;

export const CODE: Mark = { open: '`', close: '`' };

/**
 * Gathers the running text of one block. Marks open only when text needs them and close before a
 * space, since Markdown allows neither `****` nor `** a **`; like neighbours merge.
 */
export class Line {
  #written = '';
  /** Text under the marks now open. It is escaped whole, so no syntax hides in a seam. */
  #run = '';
  #gap = '';
  readonly #wanted: Mark[] = [];
  #open: Mark[] = [];

  /** False if the mark is moot, and so must not be left: nothing nests in itself or in code. */
  enter(mark: Mark): boolean {
    if (this.#wanted.some((outer) => outer === CODE || outer.open === mark.open)) return false;
    this.#wanted.push(mark);
    return true;
  }

  leave(): void {
    this.#wanted.pop();
  }

  text(text: string): void {
    const trimmed = text.trim();
    if (text[0] !== trimmed[0]) this.#gap ||= ' ';
    if (!trimmed) return;
    this.#prepare();
    this.#run += trimmed.replace(UNTIDY_SPACE, ' ');
    if (text.at(-1) !== trimmed.at(-1)) this.#gap = ' ';
  }

  /** Adds what is Markdown already. */
  markup(markdown: string): void {
    this.#prepare();
    this.#endRun();
    this.#written += markdown;
  }

  breakLine(): void {
    this.#gap = '\n';
  }

  /** Removes and gives the block's text. Marks still wanted open again in the next block. */
  take(): string {
    this.#closeFrom(0);
    const written = this.#written;
    this.#written = '';
    this.#gap = '';
    return written;
  }

  #prepare(): void {
    const wanted = this.#wanted;
    const gap = this.#written || this.#run ? this.#gap : '';
    this.#gap = '';
    let kept = 0;
    while (kept < wanted.length && wanted[kept] === this.#open[kept]) kept++;
    if (kept === wanted.length && kept === this.#open.length && gap !== '\n') {
      this.#run += gap;
      return;
    }
    this.#closeFrom(kept);
    this.#written += gap;
    for (const mark of wanted.slice(kept)) this.#openMark(mark);
    this.#open = [...wanted];
  }

  #openMark(mark: Mark): void {
    if (mark === CODE) return;
    // An exclamation mark would turn the link into a picture.
    if (mark.open === '[' && this.#written.endsWith('!')) {
      this.#written = `${this.#written.slice(0, -1)}\\!`;
    }
    this.#written += mark.open;
  }

  #closeFrom(kept: number): void {
    this.#endRun();
    while (this.#open.length > kept) {
      const mark = this.#open.pop() as Mark;
      if (mark !== CODE) this.#written += mark.close;
    }
  }

  #endRun(): void {
    if (!this.#run) return;
    this.#written += this.#open.at(-1) === CODE ? codeSpan(this.#run) : escapeInline(this.#run);
    this.#run = '';
  }
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : `${fence}${code}${fence}`;
}
