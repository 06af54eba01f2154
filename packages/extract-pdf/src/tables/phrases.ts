import { flatten, splitBefore } from '../arrays.js';
import { isFigure } from '../layout/patterns.js';
import { type Box, boxAround, centreOf, type Extent } from '../page/box.js';
import { changed, joinLines, type Line, lineOf, type Run, sliceLine } from '../page/line.js';
import { isRuled, type Rule } from './rules.js';

/** What stands on one baseline, from left to right. */
export interface TextRow extends Box {
  readonly phrases: readonly Line[];
  readonly baseline: number;
  readonly size: number;
}

// In font sizes.
const SAME_BASELINE = 0.4;
/** Baselines this close are those of cells side by side. */
export const INTERLEAVED = 0.85;
const WIDER_THAN_A_SPACE = 0.55;
const WIDER_THAN_A_FIXED_SPACE = 0.9;

const CURRENCY = /^\p{Sc}$/u;
const LEADER = /[.·…]{3,}$/;
/** A line that is typed, not drawn. */
export const TYPED_RULE = /^[-_=─━–—+| ]{8,}$/;

export function rowOf(phrases: readonly Line[]): TextRow {
  const { baseline, size } = phrases.reduce((a, b) => (b.size > a.size ? b : a));
  const { left, top, right, bottom } = boxAround(phrases);
  return { left, top, right, bottom, phrases, baseline, size };
}

export function phrasesOf(rows: readonly TextRow[]): Line[] {
  return flatten(rows.map(({ phrases }) => phrases));
}

export function groupByBaseline(lines: readonly Line[]): Line[][] {
  const sorted = lines.toSorted((a, b) => a.baseline - b.baseline);
  const rows: Line[][] = [];
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    const { baseline, size } = sorted[start];
    while (
      end < sorted.length &&
      sorted[end].baseline - baseline < SAME_BASELINE * Math.max(sorted[end].size, size)
    )
      end++;
    const row = sorted.slice(start, end);
    rows.push(row.length > 1 ? row.sort(fromLeft) : row);
  }
  return rows;
}

export const fromLeft = (a: Extent, b: Extent): number => a.left - b.left;

/** Cuts lines wherever a cell could end, and arranges the pieces in rows. */
export function toTextRows(lines: readonly Line[], upright: readonly Rule[]): TextRow[] {
  const words = lines.map(withoutLeaders).filter((line) => line !== null);
  const pieces = flatten(words.map((line) => (line.runs.length > 1 ? cut(line, upright) : [line])));
  return groupByBaseline(pieces).map((row) =>
    rowOf(row.some(({ text }) => CURRENCY.test(text)) ? joinAmounts(row, upright) : row),
  );
}

/** Accounts set a currency's sign at the left of its column, and the amount at the right. */
function joinAmounts(row: readonly Line[], upright: readonly Rule[]): Line[] {
  const isAmount = (piece: Line, sign: Line): boolean =>
    CURRENCY.test(sign.text) &&
    isFigure(piece.text) &&
    !isRuled(upright, sign.right, piece.left, piece.baseline);
  return splitBefore(row, (piece, before) => !isAmount(piece, before)).map(joinLines);
}

function cut(line: Line, upright: readonly Rule[]): Line[] {
  const { runs } = line;
  const wide = line.size * (line.font.isMonospaced ? WIDER_THAN_A_FIXED_SPACE : WIDER_THAN_A_SPACE);
  const pieces: Line[] = [];
  let start = 0;
  for (let i = 1; i < runs.length; i++) {
    const a = runs[i - 1];
    const b = runs[i];
    const ends =
      b.left - a.right > wide ||
      (b.isSpaced &&
        (areTwoNumbers(a, b) ||
          isRuled(
            upright,
            Math.max(centreOf(a), a.right - 2),
            Math.min(centreOf(b), b.left + 2),
            line.baseline - 1,
          )));
    if (!ends) continue;
    pieces.push(sliceLine(line, start, i));
    start = i;
  }
  pieces.push(sliceLine(line, start));
  return pieces;
}

/** Not so "15 455", whose space only groups the digits. */
function areTwoNumbers(a: Run, b: Run): boolean {
  if (!/\d[%)]?$/.test(a.text) || !/^[-−($]?\d/.test(b.text) || !isFigure(a.text + b.text))
    return false;
  const isGrouped = /^\D?\d{1,3}$/.test(a.text) && /^\d{3}(?!\d)/.test(b.text);
  return !isGrouped || b.left - a.right > 0.45 * a.style.size;
}

function withoutLeaders(line: Line): Line | null {
  if (!/[.·…] ?[.·…] ?[.·…] ?[.·…]/.test(line.text)) return line;
  const runs = line.runs.flatMap((run) => {
    const text = run.text.replace(LEADER, '');
    if (/^[.·…]*$/.test(text)) return [];
    // A dot is half as wide as a letter, unless all are alike.
    const dots = (run.text.length - text.length) / (line.font.isMonospaced ? 1 : 2);
    return changed(run, {
      text,
      right: run.left + ((run.right - run.left) * text.length) / (text.length + dots),
    });
  });
  return runs.length > 0 ? lineOf(runs, line.turn, line.tag) : null;
}
