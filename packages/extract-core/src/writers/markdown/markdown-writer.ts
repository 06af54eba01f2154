import type { Attributes } from '../../parser.js';
import { LayoutTables } from './layout-tables.js';
import { MarkdownRenderer } from './markdown-renderer.js';

/**
 * Writes CommonMark with GitHub's tables, footnotes, task lists and formulas. Text is escaped, so
 * it never turns into markup.
 */
export class MarkdownWriter {
  readonly #renderer = new MarkdownRenderer();
  readonly #input = new LayoutTables(this.#renderer);

  start(name: string, attributes: Attributes): void {
    this.#input.start(name, attributes);
  }

  text(text: string): void {
    this.#input.text(text);
  }

  end(): void {
    this.#input.end();
  }

  take(): string {
    return this.#renderer.take();
  }

  finish(): void {
    this.#input.release();
    this.#renderer.finish();
  }
}
