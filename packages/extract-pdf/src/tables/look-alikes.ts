// Much that lines up is no table: prose in columns, contents, lists, code and formulas.
import { flatten, groupBy, shareOf } from '../arrays.js';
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
}

/** The cells of a column that have text. */
type Column = readonly Cell[];

/** In lines. */
const LONGEST_UNRULED_CELL = 6;

export function isTable(alignment: Alignment): boolean {
  const { cells, columns, lines, ruleCount, hasRows } = alignment;
  const filled = cells.filter((cell) => cell.lines.length > 0);
  const byColumn = columns.map((_, i) => filled.filter(({ first }) => first === i));
  const rows = [...groupBy(filled, ({ top }) => top).values()];
  const fullRows = rows.filter(({ length }) => length > 1).length;
  const figures = shareOf(filled, (cell) => isFigure(startOf(cell)));
  const hasRules = ruleCount >= 2;
  if (fullRows < (hasRules || (columns.length > 2 && figures > 0.3) ? 2 : 3)) return false;
  if (byColumn.filter(({ length }) => length > 1).length < 2) return false;
  if (filled.length < (hasRules ? 0.3 : 0.5) * rows.length * columns.length) return false;
  if (isContents(byColumn, lines) || hasStatements(lines)) return false;
  if (isNumberedFormula(byColumn, lines) || isBibliography(byColumn) || isPrefixed(byColumn))
    return false;
  if (filled.length < 0.75 * rows.length * columns.length && isAxis(lines)) return false;
  const isRagged = shareOf(filled, ({ first, last }) => last > first) > 0.25;
  if (isRagged && columns.length === 2) return false;
  // A frame or the rules of a page's margins may be around anything, but more are a table's.
  if (ruleCount > 2) return true;
  const wordy = byColumn.map((column, i) => isProse(column, columns[i]));
  if (!hasRows && wordy.filter(Boolean).length * 2 > columns.length) return false;
  if (isMarginal(byColumn, wordy) || isCode(lines, figures)) return false;
  if (hasRules) return true;
  return (
    !isRagged &&
    !isJustified(lines) &&
    fullRows * 2 > rows.length &&
    !isList(byColumn, wordy) &&
    !isFormula(lines)
  );
}

/** Titles with page numbers that never fall. */
function isContents(byColumn: readonly Column[], lines: readonly Line[]): boolean {
  const texts = byColumn[byColumn.length - 1].map(startOf);
  const pages = texts.filter((text) => /^\d{1,4}$/.test(text)).map(Number);
  const isPage = (text: string): boolean => /^(?:\d{1,4}|[ivxl]+|page)$/i.test(text);
  if (shareOf(texts, isPage) <= 0.9 || pages.some((page, i) => page < pages[i - 1])) return false;
  if (shareOf(byColumn[byColumn.length - 2], (cell) => isFigure(startOf(cell))) > 0.5) return false;
  const hasLeaders = lines.some(
    ({ text }) => CONTENTS_ENTRY.test(text) || CONTENTS_ENTRY.test(`${text}1`),
  );
  return hasLeaders || (byColumn.length <= 4 && isPage(texts[0]) && pages.length > 3);
}

/** Sentences fill their column and run on from line to line, where each cell starts afresh. */
function isProse(column: Column, extent: Extent): boolean {
  const lines = flatten(column.map((cell) => cell.lines));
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

export function isTyped(lines: readonly Line[]): boolean {
  return shareOf(lines, ({ font }) => font.isMonospaced) >= 0.9;
}

function isCode(lines: readonly Line[], figures: number): boolean {
  return (
    isTyped(lines) && figures < 0.3 && shareOf(lines, ({ text }) => /[{}=;<>#$]/.test(text)) > 0.1
  );
}

/** Each key in brackets, with no heading over them, stands beside sentences that give a year. */
function isBibliography([keys, ...rest]: readonly Column[]): boolean {
  const isKey = (cell: Cell): boolean => /^\[[^\]]{1,30}\](?: |$)/.test(startOf(cell));
  if (shareOf(keys, isKey) <= 0.9) return false;
  const years = rest
    .flat()
    .flatMap(({ lines }) => lines)
    .filter(({ text }) => /\b(?:1[89]|20)\d\d[a-z]?[.,)]/.test(text));
  return years.length * 2 > keys.length;
}

/** Lines after one mark, as in a log or a comment, or after the numbers of sections. */
function isPrefixed([labels, texts, ...others]: readonly Column[]): boolean {
  if (others.length > 0) return false;
  const rows = new Set(texts.map(({ top }) => top));
  const starts = labels.filter(({ top }) => rows.has(top)).map(startOf);
  // With text on every row, "2.5" is as likely a quantity.
  const section = starts.length < labels.length ? /^\d+(?:\.\d+)+\.?$/ : /^\d+(?:\.\d+)+\.$/;
  return (
    shareOf(starts, (text) => text === starts[0]) > 0.8 ||
    starts.every((text) => section.test(text)) ||
    // Headings that follow each other have a size each.
    (starts.every((text, i) => i === 0 || text.startsWith(starts[i - 1])) &&
      new Set(texts.map(({ lines }) => lines[0].size)).size === texts.length)
  );
}

/** The spaces in a narrow column of prose may be stretched wide, but are equal along each line. */
function isJustified(lines: readonly Line[]): boolean {
  const rows = groupByBaseline(lines).filter(({ length }) => length > 2);
  const isEven = (row: readonly Line[]): boolean => {
    const gaps = row.slice(1).map(({ left }, i) => left - row[i].right);
    return Math.max(...gaps) < 1.4 * Math.min(...gaps) && gaps[0] < 3 * row[0].size;
  };
  const isWord = ({ text }: Line): boolean => /^\(?\p{Ll}/u.test(text);
  return shareOf(rows, isEven) > 0.6 && shareOf(lines, isWord) > 0.6;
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

function isNumberedFormula(byColumn: readonly Column[], lines: readonly Line[]): boolean {
  const isNumber = (cell: Cell): boolean => /^\([A-Z]?[\d.]+[a-z]?\)$/.test(startOf(cell));
  return (
    shareOf(byColumn[byColumn.length - 1], isNumber) > 0.6 &&
    lines.some(({ runs }) =>
      runs.some(({ style, text }) => style.font.isMathematical || text === '='),
    )
  );
}

/** The labels of a chart: nearly all its numbers stand in rows that rise by even steps. */
function isAxis(lines: readonly Line[]): boolean {
  const rows = groupByBaseline(lines).map((row) =>
    row
      .flatMap(({ runs }) => runs.map(({ text }) => Number(text.replace('−', '-'))))
      .filter(Number.isFinite),
  );
  const ticks = rows.filter((row) => {
    const even = row.filter(
      (n, i) => n > row[i - 1] && Math.abs(2 * n - row[i - 1] - row[i + 1]) < 1e-9,
    );
    return row.length > 2 && even.length * 2 >= row.length - 2;
  });
  const hasValues = lines.some(({ text }) => isFigure(text) && /[,%]/.test(text));
  return !hasValues && ticks.flat().length > 0.8 * rows.flat().length;
}

function isFormula(lines: readonly Line[]): boolean {
  const hasVariable = ({ runs }: Line): boolean =>
    runs.some(({ style, text }) => style.font.isMathematical && /\p{L}/u.test(text));
  return shareOf(lines, hasVariable) > (lines.some(({ text }) => /[=≤≥]/.test(text)) ? 0.25 : 0.5);
}

const startOf = ({ lines }: Cell): string => lines[0].text;
