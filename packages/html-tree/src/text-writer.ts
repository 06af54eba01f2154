import { Columns } from './columns.js';
import { isBlock, isCell, isPreformatted } from './rendering.js';
import { TextLayout } from './text-layout.js';
import { isMark, TextMarks } from './text-marks.js';
import { type Attributes, NO_ATTRIBUTES } from './tree.js';

interface OpenTable {
  readonly columns: Columns;
  lastColumn: number;
  readonly outer: OpenTable | undefined;
}

/**
 * Lays out start, text and end events as `visibleText` lays out a tree, for documents too big to
 * hold. The caller leaves out what `isHidden`, as `walkShown` does.
 */
export class TextWriter {
  private readonly layout = new TextLayout();
  private readonly marks = new TextMarks(this.layout);
  private table: OpenTable | undefined;
  private preformatted = 0;
  /** Whether the last text was an item's label, which stays on the line of its first paragraph. */
  private isAfterLabel = false;
  private isInLabel = false;

  /** Where the last text ends in what `take` will first give, or -1 if that is not yet settled. */
  get lastEnd(): number {
    return this.marks.isHolding ? -1 : this.layout.length;
  }

  start(name: string, attributes: Attributes = NO_ATTRIBUTES): void {
    if (name === 'br' || isBlock(name)) this.startBlock(name, attributes);
    else {
      if (isMark(name)) this.marks.start(name);
      if (attributes.class === 'item-label') this.isInLabel = true;
    }
  }

  text(text: string): void {
    if (this.isInLabel) this.isAfterLabel = true;
    else if (this.isAfterLabel && text.trim()) this.isAfterLabel = false;
    if (this.marks.isActive) this.marks.text(text, this.preformatted > 0);
    else this.layout.write(text, this.preformatted > 0);
  }

  end(name: string): void {
    if (isBlock(name)) this.endBlock(name);
    else {
      if (isMark(name)) this.marks.end(name);
      this.isInLabel = false;
    }
  }

  /** The text since the last call. White space at its end waits until more text follows. */
  take(): string {
    return this.layout.take();
  }

  /** Makes ready the marked text that no block's end has followed. */
  finish(): void {
    this.marks.settle();
  }

  private startBlock(name: string, attributes: Attributes): void {
    this.marks.settle();
    if (isCell(name)) this.startCell(attributes);
    else if (!this.isAfterLabel || (name !== 'p' && name !== 'div')) this.breakAt(name);
    if (name === 'table')
      this.table = { columns: new Columns(), lastColumn: -1, outer: this.table };
    else if (isPreformatted(name)) this.preformatted++;
  }

  private endBlock(name: string): void {
    this.marks.settle();
    if (isCell(name)) return;
    this.breakAt(name);
    const { table } = this;
    if (isPreformatted(name)) this.preformatted--;
    else if (name === 'table') this.table = table?.outer;
    else if (table && name === 'tr') {
      table.columns.endRow();
      table.lastColumn = -1;
    } else if (name === 'thead' || name === 'tbody') table?.columns.endGroup();
  }

  private startCell(attributes: Attributes): void {
    const { table } = this;
    if (!table) {
      this.layout.breakCell(1);
      return;
    }
    const column = table.columns.place(attributes);
    this.layout.breakCell(column - table.lastColumn);
    table.lastColumn = column;
  }

  private breakAt(name: string): void {
    if (name === 'p' || name === 'div' || name === 'br') this.layout.breakParagraph();
    else this.layout.breakLine();
  }
}
