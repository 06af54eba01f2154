import {
  type Recording,
  type Writer,
  writeEmptyCells,
  writeRuns,
  writeWithBreaks,
} from '../flow/runs.js';
import { MARK, splitRuns } from './cell-styles.js';

/** A stray cell far to the right must not pad every row with thousands of empty ones. */
const MAX_GAP = 256;

/** Writes a sheet's filled cells as a table. Gaps are padded, so that columns stay aligned. */
export class SheetTable {
  readonly #writer: Writer;
  #isOpen = false;
  #nextColumn = 0;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  /** Columns count from 0. */
  cell(column: number, content: string | Recording, href?: string): void {
    if (content === '') return;
    const writer = this.#writer;
    if (!this.#isOpen) writer.start('table');
    if (this.#nextColumn === 0) writer.start('tr');
    this.#isOpen = true;
    writeEmptyCells(writer, Math.min(column - this.#nextColumn, MAX_GAP));
    writer.start('td');
    if (href) writer.start('a', { href });
    if (typeof content !== 'string') content.playTo(writer);
    else if (content[0] === MARK) writeRuns(writer, splitRuns(content), false);
    else writeWithBreaks(writer, content);
    if (href) writer.end();
    writer.end();
    this.#nextColumn = Math.max(column, this.#nextColumn) + 1;
  }

  endRow(): void {
    if (this.#nextColumn > 0) this.#writer.end();
    this.#nextColumn = 0;
  }

  close(): void {
    this.endRow();
    if (this.#isOpen) this.#writer.end();
    this.#isOpen = false;
  }
}

const COMMAND = /&(?:"[^"]*"?|K[\dA-Fa-f+-]{6}|\d+|.)/gs;

/** Strips the layout commands and fields, such as `&L` and `&P`, from a sheet's header or footer. */
export function headerFooterText(code: string): string {
  const replace = (command: string): string =>
    command === '&&' ? '&' : /^&[LCR]/.test(command) ? '\t' : '';
  return code.replace(COMMAND, replace).trim();
}
