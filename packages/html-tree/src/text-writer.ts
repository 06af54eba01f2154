import { isBlock, isCell, isPreformatted } from './rendering.js';
import { TextLayout } from './text-layout.js';

/**
 * Lays out start, text and end events as `visibleText` lays out a tree, for documents too big to
 * hold. The caller leaves out what `isHidden`.
 */
export class TextWriter {
  private readonly layout = new TextLayout();
  private preformatted = 0;

  start(name: string): void {
    if (isCell(name)) this.layout.breakCell();
    else if (name === 'br' || isBlock(name)) this.layout.breakLine();
    if (isPreformatted(name)) this.preformatted++;
  }

  text(text: string): void {
    if (this.preformatted > 0) this.layout.verbatim(text);
    else this.layout.flow(text);
  }

  end(name: string): void {
    if (!isBlock(name) || isCell(name)) return;
    this.layout.breakLine();
    if (isPreformatted(name)) this.preformatted--;
  }

  /** The text since the last call. White space at its end waits until more text follows. */
  take(): string {
    return this.layout.take();
  }
}
