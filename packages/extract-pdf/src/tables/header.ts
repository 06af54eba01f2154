// The header of a table whose columns only line up.
import { flatten, splitBefore } from '../arrays.js';
import { isFigure, LOWER_CASE_START } from '../layout/patterns.js';
import { centreOf, type Extent, middleOf } from '../page/box.js';
import { type Line, lineOf, type Run } from '../page/line.js';
import type { Cell } from './cells.js';
import { type Span, spanOf } from './columns.js';
import { rowOf, type TextRow } from './phrases.js';
import { slotsOf } from './rows.js';
import { isRuled, type Rule } from './rules.js';

export const MAX_HEADER_LINES = 7;

/** Crowded headings are only a space apart, but each keeps to an edge of its column. */
export function cutAtEdges(row: TextRow, columns: readonly Extent[]): TextRow {
  const startsCell = (run: Run, before: Run): boolean =>
    run.isSpaced &&
    !LOWER_CASE_START.test(run.text) &&
    columns.some(
      ({ left, right }) => Math.abs(left - run.left) < 0.3 || Math.abs(right - before.right) < 0.3,
    );
  const cut = (phrase: Line): Line[] => {
    const { first, last } = spanOf(phrase, columns);
    if (first === last) return [phrase];
    return splitBefore(phrase.runs, startsCell).map((runs) =>
      lineOf(runs, phrase.turn, phrase.tag),
    );
  };
  return row.phrases.length > 1 ? rowOf(flatten(row.phrases.map(cut))) : row;
}

/** The header ends at the first rule right across, or else before the first label with numbers. */
export function countHeaderLines(
  rows: readonly TextRow[],
  bands: readonly TextRow[][],
  columns: readonly Extent[],
): number {
  const isRecord = (row: TextRow): boolean => {
    const [label, ...values] = slotsOf(row, columns);
    return (
      label !== undefined &&
      values.some(
        (value) =>
          value && isFigure(value.text) && !/^(?:19|20)\d\d(?!\d)|^\(\D*\d\)$/.test(value.text),
      )
    );
  };
  const [first] = bands;
  if (bands.length > 1 && first.length <= MAX_HEADER_LINES && first.filter(isRecord).length < 2)
    return first.length;
  let count = rows.findIndex(isRecord);
  while (count > 1 && rows[count - 1].phrases.length === 1 && slotsOf(rows[count - 1], columns)[0])
    count--;
  const labels = rows.slice(0, Math.max(count, 0)).filter((row) => slotsOf(row, columns)[0]).length;
  return count > 0 && count <= MAX_HEADER_LINES && labels <= 2 ? count : 0;
}

/** Lines over the same columns are one heading, at any height. Each is a row below those that it is under. */
export function headerCells(
  rows: readonly TextRow[],
  columns: readonly Extent[],
  level: readonly Rule[],
): Cell[] {
  const piles: Omit<Cell, 'bottom'>[] = [];
  const meet = (a: Span, b: Span): boolean => a.first <= b.last && b.first <= a.last;
  for (const [i, row] of rows.entries()) {
    for (const phrase of row.phrases) {
      const span = headingSpan(phrase, row, rows.slice(i + 1), level, columns);
      const over = piles.filter((pile) => meet(pile, span));
      const pile = over.at(-1);
      const above = pile?.first === span.first && pile.last === span.last && pile.lines.at(-1);
      if (
        above &&
        !isRuled(
          level,
          above.baseline + 0.25 * above.size,
          middleOf(phrase),
          centreOf(columns[span.first]),
        )
      )
        pile.lines.push(phrase);
      else
        piles.push({
          ...span,
          top: Math.max(-1, ...over.map(({ top }) => top)) + 1,
          lines: [phrase],
        });
    }
  }
  const depth = Math.max(-1, ...piles.map(({ top }) => top)) + 1;
  const cells = piles.map(({ top, first, last, lines }): Cell => {
    const under = piles.filter((pile) => pile.top > top && meet(pile, { first, last }));
    return {
      top,
      bottom: Math.min(depth, ...under.map((pile) => pile.top)) - 1,
      first,
      last,
      lines,
    };
  });
  for (let row = 0; row < depth; row++) {
    const reaching = cells.filter(({ top, bottom }) => top <= row && row <= bottom);
    for (const first of columns.keys()) {
      const blank = { top: row, bottom: row, first, last: first, lines: [] };
      if (!reaching.some((cell) => meet(cell, blank))) cells.push(blank);
    }
  }
  return cells;
}

/** A heading over several columns is often narrower than they are, but has a rule as wide below it. */
function headingSpan(
  phrase: Line,
  row: TextRow,
  below: readonly TextRow[],
  level: readonly Rule[],
  columns: readonly Extent[],
): Span {
  const isOver = ({ from, to }: Rule, one: Line): boolean =>
    from < centreOf(one) && centreOf(one) < to;
  const next = below.at(0);
  const rule =
    next &&
    level.find((one) => one.at > row.baseline && one.at < middleOf(next) && isOver(one, phrase));
  if (!rule || row.phrases.some((other) => other !== phrase && isOver(rule, other)))
    return below.some((other) => isSubdivided(row, other))
      ? (evenSpan(phrase, row, below, columns) ?? centredSpan(phrase, row, columns))
      : spanOf(phrase, columns);
  const covered = columns.flatMap((column, i) =>
    rule.from < centreOf(column) && centreOf(column) < rule.to ? i : [],
  );
  return covered.length > 1 && covered.length < columns.length
    ? { first: covered[0], last: covered[covered.length - 1] }
    : spanOf(phrase, columns);
}

/** Whether a line below has more headings, which repeat or are numbers, and so are not the rest of these. */
function isSubdivided(row: TextRow, next: TextRow): boolean {
  const texts = next.phrases.map(({ text }) => text);
  return (
    texts.length > row.phrases.length + 1 &&
    (new Set(texts).size < texts.length || texts.slice(1).every(isFigure))
  );
}

/** Where the same headings come again below each of a row's, those share the columns evenly. */
function evenSpan(
  phrase: Line,
  { phrases }: TextRow,
  below: readonly TextRow[],
  columns: readonly Extent[],
): Span | null {
  const width = (columns.length - 1) / phrases.length;
  const repeats = (row: TextRow): boolean => {
    const texts = slotsOf(row, columns)
      .slice(1)
      .map((slot) => slot?.text);
    return texts.every((text, i) => text !== undefined && text === texts[i % width]);
  };
  const isInShare = (one: Line, i: number): boolean =>
    Math.floor((spanOf(one, columns).first - 1) / width) === i;
  if (
    new Set(phrases.map(({ text }) => text)).size < 2 ||
    width < 2 ||
    !below.some(repeats) ||
    !phrases.every(isInShare)
  )
    return null;
  const first = 1 + width * phrases.indexOf(phrase);
  return { first, last: first + width - 1 };
}

/** The most columns that a heading is in the middle of, short of the labels and of its neighbours. */
function centredSpan(phrase: Line, row: TextRow, columns: readonly Extent[]): Span {
  const own = spanOf(phrase, columns);
  const at = row.phrases.indexOf(phrase);
  const [before, after] = [row.phrases[at - 1], row.phrases[at + 1]];
  const from = before ? spanOf(before, columns).last + 1 : 1;
  const to = after ? spanOf(after, columns).first - 1 : columns.length - 1;
  const isNearer = (other: Line | undefined, column: number): boolean =>
    other !== undefined &&
    spanOf(other, columns).first > 0 &&
    Math.abs(centreOf(other) - centreOf(columns[column])) <
      Math.abs(centreOf(phrase) - centreOf(columns[column]));
  let best = own;
  for (let first = own.first; first >= from && !isNearer(before, first); first--) {
    for (let last = own.last; last <= to && !isNearer(after, last); last++) {
      const isCentred =
        Math.abs((columns[first].left + columns[last].right) / 2 - centreOf(phrase)) < phrase.size;
      if (isCentred && last - first > best.last - best.first) best = { first, last };
    }
  }
  return best;
}
