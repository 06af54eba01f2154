// Much that lines up is no table: prose in columns, contents, lists, code and formulas.
import { CONTENTS_ENTRY, isFigure, LABEL } from '../layout/patterns.js';
import { type Extent, widthOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import type { Cell } from './cells.js';
import { groupByBaseline } from './phrases.js';

export interface Alignment {
  readonly cells: readonly Cell[];
  readonly columns: readonly Extent[];
  readonly lines: readonly Line[];
  /** How many rules run across it. */
  readonly ruleCount: number;
  /** Whether it has a header that is bold or ruled off, or is drawn cell by cell. */
  readonly hasRows: boolean;
  /** Whether the whole page is in a font of fixed width, which is then no sign of code. */
  readonly isTypewritten: boolean;
}

/** The cells of a column that have text. */
type Column = readonly Cell[];

/** In lines. */
const LONGEST_UNRULED_CELL = 6;

export function isTable(alignment: Alignment): boolean {
  const { cells, columns, lines, ruleCount, hasRows } = alignment;
  const filled = cells.filter((cell) => cell.lines.length > 0);
  const byColumn = columns.map((_, i) => filled.filter(({ first }) => first === i));
  const counts = new Map<number, number>();
  filled.forEach(({ top }) => {
    counts.set(top, (counts.get(top) ?? 0) + 1);
  });
  const fullRows = [...counts.values()].filter((count) => count > 1).length;
  const figures = shareOf(filled, (cell) => isFigure(startOf(cell)));
  const hasRules = ruleCount >= 2;
  if (fullRows < (hasRules || (columns.length > 2 && figures > 0.3) ? 2 : 3)) return false;
  if (byColumn.filter(({ length }) => length > 1).length < 2) return false;
  if (filled.length < (hasRules ? 0.3 : 0.5) * counts.size * columns.length) return false;
  if (isContents(byColumn, lines) || hasStatements(lines)) return false;
  // A frame or the rules of a page's margins may be around anything, but more are a table's.
  if (ruleCount > 2) return true;
  const wordy = byColumn.map((column, i) => isProse(column, columns[i]));
  if (!hasRows && wordy.filter(Boolean).length * 2 > columns.length) return false;
  if (isMarginal(byColumn, wordy) || isCode(alignment, figures)) return false;
  if (hasRules) return true;
  const isRagged = shareOf(filled, ({ first, last }) => last > first) > 0.25;
  return !isRagged && fullRows * 2 > counts.size && !isList(byColumn, wordy) && !isFormula(lines);
}

/** Titles with page numbers that never fall. */
function isContents(byColumn: readonly Column[], lines: readonly Line[]): boolean {
  if (byColumn.length > 4) return false;
  const texts = byColumn[byColumn.length - 1].map(startOf);
  const pages = texts.filter((text) => /^\d{1,4}$/.test(text)).map(Number);
  const isPage = (text: string): boolean => /^(?:\d{1,4}|[ivxl]+|page)$/i.test(text);
  if (shareOf(texts, isPage) <= 0.9 || pages.some((page, i) => page < pages[i - 1])) return false;
  if (shareOf(byColumn[byColumn.length - 2], (cell) => isFigure(startOf(cell))) > 0.5) return false;
  const hasLeaders = lines.some(
    ({ text }) => CONTENTS_ENTRY.test(text) || CONTENTS_ENTRY.test(`${text}1`),
  );
  return hasLeaders || (isPage(texts[0]) && pages.length > 3);
}

/** Sentences fill their column and run on from line to line, where each cell starts afresh. */
function isProse(column: Column, extent: Extent): boolean {
  const lines = column.flatMap((cell) => cell.lines);
  if (lines.length === 0 || widthOf(extent) < 10 * lines[0].size) return false;
  const full = shareOf(lines, (line) => widthOf(line) > 0.75 * widthOf(extent));
  return full > 0.5 && shareOf(lines, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)) >= 1 / 3;
}

/** Notes or headings in a margin stand beside whole paragraphs or lists. */
function isMarginal(byColumn: readonly Column[], wordy: readonly boolean[]): boolean {
  if (byColumn.length > 4) return false;
  const isLong = ({ lines }: Cell): boolean => lines.length > LONGEST_UNRULED_CELL;
  const isNumbered = (column: Column): boolean =>
    shareOf(column, (cell) => LABEL.test(startOf(cell)) && /\w/.test(startOf(cell))) > 0.6;
  return (
    byColumn.slice(1, -1).some(isNumbered) ||
    byColumn.some((column, i) => wordy[i] && column.some(isLong))
  );
}

/** Whether rows end as the lines of a program do, whatever their font. */
function hasStatements(lines: readonly Line[]): boolean {
  const rows = groupByBaseline(lines).map((row) => row.map(({ text }) => text).join(' '));
  return shareOf(rows, (text) => /(?:\{|^[\d ]*\}|\) ?;|=.*;)$/.test(text)) > 0.2;
}

/** As code, a listing keeps its columns anyway, so in doubt it is taken for that. */
function isCode({ lines, hasRows, isTypewritten }: Alignment, figures: number): boolean {
  if (shareOf(lines, ({ font }) => font.isMonospaced) < 0.9) return false;
  if (isTypewritten || hasRows)
    return figures < 0.3 && shareOf(lines, ({ text }) => /[{}=;<>#$]/.test(text)) > 0.1;
  return figures < 0.6;
}

/** Items after labels, references after their keys, or entries that each have a tag in brackets. */
function isList(byColumn: readonly Column[], wordy: readonly boolean[]): boolean {
  const isBracketed = (column: Column): boolean =>
    shareOf(column, (cell) => /^\[\D.*\]$/.test(startOf(cell))) > 0.6;
  if (byColumn.length > 3) return false;
  if (isBracketed(byColumn[0]) || isBracketed(byColumn[byColumn.length - 1])) return true;
  const isLabel = (cell: Cell): boolean =>
    LABEL.test(startOf(cell)) || (wordy[1] && isFigure(startOf(cell)));
  return byColumn.length === 2 && shareOf(byColumn[0], isLabel) > 0.6;
}

function isFormula(lines: readonly Line[]): boolean {
  const hasVariable = ({ runs }: Line): boolean =>
    runs.some(({ style, text }) => style.font.isMathematical && /\p{L}/u.test(text));
  return shareOf(lines, hasVariable) > (lines.some(({ text }) => /[=≤≥]/.test(text)) ? 0.25 : 0.5);
}

const startOf = ({ lines }: Cell): string => lines[0].text;

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}
