/** One row of a file, before its columns have a meaning. */
export interface Cells {
  /** Where the row starts, counting from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

interface Cell {
  readonly text: string;
  /** The offset of the separator or line break after it. */
  readonly end: number;
}

/** A quote that stays open for longer than this is taken for a stray one. */
const LONGEST_CELL = 1 << 26;
const PADDING = new Set([' ', '\t', '\u00a0', '\u3000', '\ufeff']);

/**
 * Splits text into rows as RFC 4180 has them, and forgives what people type: spaces around cells
 * go, and a cell counts as quoted only if its closing quote ends it. So a stray quote is text, and
 * does not swallow the rows below. Lines must end in `\n`.
 */
export class RowSplitter {
  readonly #separator: string;
  #text = '';
  #line = 1;
  #ended = false;
  /** An unfinished row is tried again once it has doubled, which keeps long rows linear. */
  #retryAt = 0;

  constructor(separator: string) {
    this.#separator = separator;
  }

  /** The rows that this text completes. Take them all before the next call. */
  push(text: string): Iterable<Cells> {
    this.#text += text;
    return this.#text.length < this.#retryAt ? [] : this.#takeRows();
  }

  end(): Iterable<Cells> {
    this.#ended = true;
    if (this.#text !== '' && !this.#text.endsWith('\n')) this.#text += '\n';
    return this.#takeRows();
  }

  /** One at a time, since a stray quote may have held back a million. */
  *#takeRows(): Generator<Cells> {
    let start = 0;
    for (let row = this.#rowAt(start); row; row = this.#rowAt(start)) {
      yield { line: this.#line, cells: row.cells };
      for (; start <= row.end; this.#line++) start = this.#text.indexOf('\n', start) + 1;
    }
    this.#text = this.#text.slice(start);
    this.#retryAt = this.#text.length + Math.min(this.#text.length, LONGEST_CELL / 4);
  }

  #rowAt(start: number): { cells: string[]; end: number } | null {
    const cells: string[] = [];
    for (let cell = this.#cellAt(start); cell; cell = this.#cellAt(cell.end + 1)) {
      cells.push(cell.text);
      if (this.#text[cell.end] === '\n') return { cells, end: cell.end };
    }
    return null;
  }

  /** Null if the text so far ends inside the cell. */
  #cellAt(start: number): Cell | null {
    const text = this.#text;
    const first = this.#skipPadding(start);
    if (text[first] === '"') {
      const cell = this.#quotedCellAt(first);
      if (cell !== 'stray') return cell;
    }
    let end = first;
    while (end < text.length && !this.#endsCell(end)) end++;
    return end < text.length ? { text: text.slice(first, end).trim(), end } : null;
  }

  #quotedCellAt(open: number): Cell | 'stray' | null {
    const text = this.#text;
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close < 0) return this.#ended || text.length - open > LONGEST_CELL ? 'stray' : null;
    const end = this.#skipPadding(close + 1);
    if (end === text.length) return null;
    if (!this.#endsCell(end)) return 'stray';
    return { text: text.slice(open + 1, close).replaceAll('""', '"'), end };
  }

  #endsCell(offset: number): boolean {
    const character = this.#text[offset];
    return character === this.#separator || character === '\n';
  }

  #skipPadding(start: number): number {
    let offset = start;
    while (PADDING.has(this.#text[offset]) && !this.#endsCell(offset)) offset++;
    return offset;
  }
}

/** With `\n` as the separator, each line is one cell. */
export async function* splitRows(
  text: AsyncIterable<string>,
  separator: string,
): AsyncGenerator<Cells> {
  const splitter = new RowSplitter(separator);
  for await (const chunk of text) yield* splitter.push(chunk);
  yield* splitter.end();
}

export function isBlank({ cells }: Cells): boolean {
  return cells.every((cell) => cell.trim() === '');
}

/** Excel's way to name the separator, on a line before the table. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?:\n|$)/i;

const SAMPLE_LENGTH = 16 * 1024;

/**
 * The separator of a table whose columns are unknown: the one that its first line declares, or
 * else the one that splits the most lines into the same number of cells. `usual` wins a tie.
 */
export function guessSeparator(
  start: string,
  usual = ',',
): { separator: string; isDeclared: boolean } {
  const declared = SEPARATOR_LINE.exec(start)?.[1];
  if (declared) return { separator: declared, isDeclared: true };
  const lines = start
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  let separator = usual;
  for (const other of [',', ';', '\t', '|']) {
    if (regularity(lines, other) > regularity(lines, separator)) separator = other;
  }
  return { separator, isDeclared: false };
}

function regularity(lines: readonly string[], separator: string): number {
  const linesByCells = new Map<number, number>();
  for (const line of lines) {
    const cells = line.split(separator).length;
    if (cells > 1) linesByCells.set(cells, (linesByCells.get(cells) ?? 0) + 1);
  }
  // Among equals, a comma is the likeliest to be part of a number or a sentence.
  const lineCount = Math.max(0, ...linesByCells.values());
  return lineCount > 0 && /[;\t]/.test(separator) ? lineCount + 0.5 : lineCount;
}
