import { Columns } from '@weblode/html-tree/nodes';
import type { Attributes } from '../../parser.js';
import type { Blocks } from './blocks.js';

/** The header fixes the number of columns, so this many rows are seen before it is written. */
const ROWS_MEASURED = 1000;
/** A reader fills a short row itself, so one stray cell need not widen every line. */
const MAX_PADDING = 16;

/** Writes a table as GitHub does. The first row is the header, and a span leaves empty cells. */
export class Table {
  readonly #blocks: Blocks;
  #held: string[][] | null = [];
  #row: string[] = [];
  #width = 0;
  /** The rows of a `tfoot`, which older pages put before the body. */
  readonly #footer: string[][] = [];
  isInFooter = false;
  readonly #columns = new Columns();

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  addCell(markdown: string, attributes: Attributes): void {
    const row = this.#row;
    const column = this.#columns.place(attributes);
    while (row.length < column) row.push('');
    row.push(
      /[|\n]/.test(markdown) ? markdown.replaceAll('|', '\\|').replaceAll('\n', '<br>') : markdown,
    );
  }

  endGroup(): void {
    this.#columns.endGroup();
  }

  endRow(): void {
    const row = this.#row;
    this.#row = [];
    this.#columns.endRow();
    if (!row.some(Boolean)) return;
    if (this.isInFooter) this.#footer.push(row);
    else this.#addRow(row);
  }

  #addRow(row: string[]): void {
    // A reader drops the cells past the header's, so a wider row begins a table of its own.
    if (!this.#held && row.length > this.#width) this.#held = [[]];
    if (!this.#held) this.#blocks.extend(`\n${formatRow(row)}`);
    else if (this.#held.push(row) === ROWS_MEASURED) this.#release(this.#held);
  }

  finish(): void {
    this.endRow();
    for (const row of this.#footer) this.#addRow(row);
    if (this.#held?.length) this.#release(this.#held);
  }

  #release([first, ...rest]: string[][]): void {
    const length = Math.max(first.length, ...rest.map((row) => row.length));
    const pad = (row: string[]): string[] =>
      row.length === length || length - row.length > MAX_PADDING
        ? row
        : [...row, ...Array(length - row.length).fill('')];
    const header = Array.from({ length }, (_, column) => first[column] ?? '');
    this.#blocks.add([header, header.map(() => '---'), ...rest.map(pad)].map(formatRow).join('\n'));
    this.#width = length;
    this.#held = null;
  }
}

function formatRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}
