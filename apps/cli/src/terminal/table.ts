import { bold } from './style.js';
import { formatCount, printable } from './text.js';
import { pad, truncate, widthOf } from './width.js';

export interface Column<Row> {
  heading: string;
  value(row: Row): string | number | null | undefined;
  /** Default: right for numbers, else left. */
  align?: 'left' | 'right';
  /** Longer text is cut. Leave it out for ids, which people copy. */
  maxWidth?: number;
}

/** Fits the columns to the sample; later rows that are wider push the line out and lose nothing. */
export function tableLayout<Row>(
  columns: readonly Column<Row>[],
  sample: readonly Row[],
): { heading: string; line(row: Row): string } {
  const fitted = columns.map((column) => ({
    width: sample.reduce(
      (widest, row) => Math.max(widest, widthOf(cell(column, row))),
      widthOf(column.heading),
    ),
    align:
      column.align ??
      (sample.some((row) => typeof column.value(row) === 'number') ? 'right' : 'left'),
  }));
  const join = (cells: string[]): string =>
    cells
      .map((text, i) => pad(text, fitted[i].width, fitted[i].align))
      .join('  ')
      .trimEnd();
  return {
    heading: bold(join(columns.map(({ heading }) => printable(heading)))),
    line: (row) => join(columns.map((column) => cell(column, row))),
  };
}

/** The lines of a whole table. It has no heading line if no column has a heading. */
export function tableLines<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const { heading, line } = tableLayout(columns, rows);
  const lines = rows.map(line);
  return columns.some((column) => column.heading !== '') ? [heading, ...lines] : lines;
}

function cell<Row>({ value, maxWidth }: Column<Row>, row: Row): string {
  const content = value(row) ?? '';
  if (typeof content === 'number') {
    return Number.isInteger(content) ? formatCount(content) : content.toFixed(3);
  }
  return maxWidth ? truncate(printable(content), maxWidth) : printable(content);
}
