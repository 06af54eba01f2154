import type { Attributes } from '../../parser.js';
import type { Blocks } from './blocks.js';

/** The header fixes the number of columns, so this many rows are seen before it is written. */
const ROWS_MEASURED = 1000;
const MAX_SPAN = 64;

/** Writes a table as GitHub does. The first row is the header, and a span leaves empty cells. */
export class Table {
  readonly #blocks: Blocks;
  #held: string[][] | null = [];
  #row: string[] = [];
  /** For each column, the rows to come that a cell from above still covers. */
  readonly #covered: number[] = [];

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  addCell(markdown: string, { colspan, rowspan }: Attributes): void {
    const row = this.#row;
    while (this.#covered[row.length] > 0) row.push('');
    const cell = /[|\n]/.test(markdown)
      ? markdown.replaceAll('|', '\\|').replaceAll('\n', '<br>')
      : markdown;
    for (let column = 0; column < spanOf(colspan); column++) {
      this.#covered[row.length] = spanOf(rowspan);
      row.push(column === 0 ? cell : '');
    }
  }

  endRow(): void {
    const row = this.#row;
    this.#row = [];
    for (let column = 0; column < this.#covered.length; column++) this.#covered[column]--;
    if (!row.some(Boolean)) return;
    if (!this.#held) this.#blocks.extend(`\n${formatRow(row)}`);
    else if (this.#held.push(row) === ROWS_MEASURED) this.#release(this.#held);
  }

  finish(): void {
    this.endRow();
    if (this.#held?.length) this.#release(this.#held);
  }

  #release([first, ...rest]: string[][]): void {
    const length = Math.max(first.length, ...rest.map((row) => row.length));
    const header = Array.from({ length }, (_, column) => first[column] ?? '');
    this.#blocks.add([header, header.map(() => '---'), ...rest].map(formatRow).join('\n'));
    this.#held = null;
  }
}

function spanOf(value: string | undefined): number {
  if (value === undefined) return 1;
  return Math.min(Math.max(Math.floor(Number(value)) || 1, 1), MAX_SPAN);
}

function formatRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}
