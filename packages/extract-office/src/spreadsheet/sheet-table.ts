import type { Recording, Writer } from '../flow/recording.js';
import { writeRuns, writeWithBreaks } from '../flow/runs.js';
import { splitRuns } from './rich-text.js';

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
  cell(column: number, content: string | Recording): void {
    const writer = this.#writer;
    if (!this.#isOpen) writer.start('table');
    if (this.#nextColumn === 0) writer.start('tr');
    this.#isOpen = true;
    for (let gap = Math.min(column - this.#nextColumn, MAX_GAP); gap > 0; gap--) {
      writer.start('td');
      writer.end();
    }
    writer.start('td');
    const runs = typeof content === 'string' && splitRuns(content);
    if (runs) writeRuns(writer, runs, false);
    else if (typeof content === 'string') writeWithBreaks(writer, content);
    else content.playTo(writer);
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
