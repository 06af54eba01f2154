import { collapseSpace, isSpace } from './rendering.js';

const LINE_FEED = 10;

/** Lays text out in lines. Separators wait for the next text, so none trails, and only a cell's tab leads or doubles. */
export class TextLayout {
  private output = '';
  /** Kept apart from `output`, so that a long run of it is not scanned at every `take`. */
  private heldSpace = '';
  private separator = '';
  private atLineStart = true;
  /** Cells begun since the last text or line break. All but the last are empty. */
  private cellsBegun = 0;
  /** An empty cell keeps its tab, or the rest of its row would slip a column. */
  private emptyCells = '';
  /** Whether the line break that waits gives way to a next cell. */
  private isBreakSoft = false;
  private last = '';

  /** The character that more text would touch, or '' where white space comes between. */
  get touching(): string {
    return this.separator === '' ? this.last.slice(-1).trim() : '';
  }

  /** Of what is laid out and not yet taken. */
  get length(): number {
    return this.output.length;
  }

  write(text: string, isVerbatim: boolean): void {
    if (!isVerbatim) this.flow(text);
    else if (text) this.verbatim(text);
  }

  /** Adds running text, whose white space collapses. */
  private flow(text: string): void {
    let start = 0;
    let end = text.length;
    while (start < end && isSpace(text.charCodeAt(start))) start++;
    if (start > 0) this.space();
    if (start === end) return;
    while (isSpace(text.charCodeAt(end - 1))) end--;
    this.append(collapseSpace(text.slice(start, end)));
    this.atLineStart = false;
    if (end < text.length) this.space();
  }

  /** Adds text as it is. */
  private verbatim(text: string): void {
    this.append(text);
    this.atLineStart = text.charCodeAt(text.length - 1) === LINE_FEED;
  }

  private append(text: string): void {
    this.output += (this.atLineStart ? '' : this.separator) + this.emptyCells + text;
    this.emptyCells = '';
    this.cellsBegun = 0;
    this.separator = '';
    this.last = text;
  }

  /** Adds a mark to the last text, before any separator that waits. */
  attach(mark: string): void {
    this.output += mark;
    this.last = mark;
    this.atLineStart = false;
  }

  space(): void {
    if (this.separator === '') this.separator = ' ';
  }

  /** Moves on by some columns. */
  breakCell(columns: number): void {
    if (this.separator !== '\n' || this.isBreakSoft) this.separator = '\t';
    this.cellsBegun += columns;
    this.emptyCells = '\t'.repeat(Math.max(this.cellsBegun - 1, 0));
  }

  /** Breaks the line, but not at the edge of a cell: a row whose cells hold paragraphs stays one line. */
  breakParagraph(): void {
    if (this.cellsBegun > 0 || this.separator === '\n') return;
    this.separator = '\n';
    this.isBreakSoft = true;
  }

  breakLine(): void {
    this.separator = '\n';
    this.isBreakSoft = false;
    this.cellsBegun = 0;
    this.emptyCells = '';
  }

  /** Removes and gives what is laid out, but for the white space at its end. */
  take(): string {
    const { output, heldSpace } = this;
    const text = output.trimEnd();
    this.output = '';
    this.heldSpace = (text ? '' : heldSpace) + output.slice(text.length);
    return text && heldSpace + text;
  }
}
