import { escapeInline, fenceFor } from './escape.js';

/** What stands before and after a span, such as `**` and `**`. */
export interface Mark {
  readonly open: string;
  readonly close: string;
  /** The HTML element that stands in where CommonMark would not read the delimiters as such. */
  readonly tag?: string;
}

/** A mark that is written, by the places of its two ends among the pieces. */
interface Span {
  readonly mark: Mark;
  readonly opener: number;
  closer: number;
  readonly isInStars: boolean;
}

const UNTIDY_SPACE = /[ \t\n\f\r]{2,}|[\t\n\f\r]/g;
const STARTS_AS_WORD = /^[^\s\p{P}\p{S}]/u;
const ENDS_AS_WORD = /[^\s\p{P}\p{S}]$/u;

/**
 * Gathers the running text of one block. Marks open only when text needs them and close before a
 * space, since Markdown allows neither `****` nor `** a **`; like neighbours merge.
 */
export class Line {
  #pieces: string[] = [];
  /** Text under the marks now open. It is escaped whole, so no syntax hides in a seam. */
  #run = '';
  #isRunCode = false;
  #gap = '';
  #codeDepth = 0;
  readonly #wanted: Mark[] = [];
  readonly #open: Span[] = [];
  #delimited: Span[] = [];

  get isEmpty(): boolean {
    return this.#pieces.length === 0 && this.#run === '';
  }

  /** False if the mark is moot, and so must not be left: nothing nests in itself, nor stars in code. */
  enter(mark: Mark): boolean {
    if (this.#codeDepth > 0 && isStars(mark)) return false;
    let likes = 0;
    for (const outer of this.#wanted) if (outer.open === mark.open) likes++;
    if (likes > (mark.open[0] === '<' ? 2 : 0)) return false;
    this.#wanted.push(mark);
    return true;
  }

  leave(): void {
    this.#wanted.pop();
  }

  /** Nothing can be marked inside a code span, so code is always the innermost mark. */
  enterCode(): void {
    this.#codeDepth++;
  }

  leaveCode(): void {
    this.#codeDepth--;
  }

  text(text: string): void {
    const trimmed = text.trim();
    if (text[0] !== trimmed[0]) this.#gap ||= ' ';
    if (!trimmed) return;
    this.#prepare(this.#codeDepth > 0);
    this.#run += trimmed.replace(UNTIDY_SPACE, ' ');
    if (text.at(-1) !== trimmed.at(-1)) this.#gap = ' ';
  }

  /** Adds what is Markdown already. */
  markup(markdown: string): void {
    this.#prepare(false);
    this.#endRun();
    this.#push(markdown);
  }

  /** Begins a line with an item's label, outside the marks that its text is in. */
  label(text: string): void {
    this.#closeFrom(0);
    if (!this.isEmpty) this.#pieces.push('\n');
    this.#pieces.push(escapeInline(text));
    this.#gap = ' ';
  }

  breakLine(): void {
    this.#gap = '\n';
  }

  /** Breaks the line, unless a cell has just ended. */
  breakParagraph(): void {
    if (!this.#gap.includes('|')) this.#gap = '\n';
  }

  /** Ends a cell of a table that lies within a line. */
  breakCell(): void {
    this.#gap = this.#gap.includes('|') ? `${this.#gap}| ` : ' | ';
  }

  /** Removes and gives the block's text. Marks still wanted open again in the next block. */
  take(): string {
    this.#gap = '';
    if (this.isEmpty) return '';
    this.#closeFrom(0);
    const pieces = this.#pieces;
    for (const span of this.#delimited) {
      if (isReadBack(span, pieces)) continue;
      pieces[span.opener] = `<${span.mark.tag}>`;
      pieces[span.closer] = `</${span.mark.tag}>`;
    }
    this.#pieces = [];
    this.#delimited = [];
    return pieces.join('');
  }

  #prepare(isCode: boolean): void {
    const wanted = this.#wanted;
    const open = this.#open;
    const gap = this.isEmpty ? '' : this.#gap;
    this.#gap = '';
    let kept = 0;
    while (kept < wanted.length && wanted[kept] === open[kept]?.mark) kept++;
    const isSame = kept === wanted.length && kept === open.length && isCode === this.#isRunCode;
    if (isSame && (gap === '' || gap === ' ')) {
      this.#run += gap;
      return;
    }
    this.#closeFrom(kept);
    this.#isRunCode = isCode;
    if (gap) this.#pieces.push(gap);
    for (let at = kept; at < wanted.length; at++) {
      const mark = wanted[at];
      const isInStars = open.some((outer) => isStars(outer.mark));
      const span = { mark, opener: this.#pieces.length, closer: 0, isInStars };
      this.#push(mark.open);
      open.push(span);
      if (mark.tag) this.#delimited.push(span);
    }
  }

  #push(markdown: string): void {
    const pieces = this.#pieces;
    const first = markdown[0];
    const last = first === '[' || first === '(' || first === ':' ? (pieces.at(-1) ?? '') : '';
    // An exclamation mark would turn a link into a picture, and a bracket a note's mark into a link.
    if (markdown[0] === '[' && last.endsWith('!'))
      pieces[pieces.length - 1] = `${last.slice(0, -1)}\\!`;
    const isAfterNote = last.startsWith('[^') && /^[(:]/.test(markdown);
    pieces.push(isAfterNote ? `\\${markdown}` : markdown);
  }

  #closeFrom(kept: number): void {
    this.#endRun();
    while (this.#open.length > kept) {
      const span = this.#open.pop() as Span;
      span.closer = this.#pieces.push(span.mark.close) - 1;
    }
  }

  #endRun(): void {
    if (!this.#run) return;
    this.#push(this.#isRunCode ? codeSpan(this.#run) : escapeInline(this.#run));
    this.#run = '';
  }
}

function isStars({ open }: Mark): boolean {
  return open[0] === '*';
}

/** The flanking rules (CommonMark 0.31, section 6.2), erring on the side of doubt. */
function isReadBack({ mark, opener, closer, isInStars }: Span, pieces: readonly string[]): boolean {
  const before = pieces[opener - 1] ?? '';
  if (ENDS_AS_WORD.test(before.slice(-2)) && !STARTS_AS_WORD.test(pieces[opener + 1])) return false;
  const after = pieces[closer + 1] ?? '';
  if (STARTS_AS_WORD.test(after) && !ENDS_AS_WORD.test(pieces[closer - 1].slice(-2))) return false;
  if (!isStars(mark)) return before !== mark.close;
  const touchesStars = before === '*' || before === '**';
  // Stars that touch are one run: sound where two marks open together after a space, and only there.
  if (touchesStars) return isInStars && /^\s?$/.test(pieces[opener - 2]?.slice(-1) ?? '');
  return !isInStars || /\s$/.test(before);
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : `${fence}${code}${fence}`;
}
