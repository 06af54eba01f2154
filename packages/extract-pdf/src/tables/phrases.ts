import { isFigure } from '../layout/patterns.js';
import { type Box, boxAround, centreOf } from '../page/box.js';
import { joinLines, type Line, lineOf, type Run, sliceLine } from '../page/line.js';
import { isRuled, type Rule } from './rules.js';

/** What stands on one baseline, from left to right. */
export interface TextRow extends Box {
  readonly phrases: readonly Line[];
  readonly baseline: number;
  readonly size: number;
}

// In font sizes.
const SAME_BASELINE = 0.4;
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

export function groupByBaseline(lines: readonly Line[]): Line[][] {
  if (lines.length < 2) return lines.map((line) => [line]);
  const rows: Line[][] = [];
  lines
    .toSorted((a, b) => a.baseline - b.baseline)
    .forEach((line) => {
      const row = rows.at(-1);
      if (row && line.baseline - row[0].baseline < SAME_BASELINE * Math.max(line.size, row[0].size))
        row.push(line);
      else rows.push([line]);
    });
  return rows.map((row) => (row.length > 1 ? row.sort((a, b) => a.left - b.left) : row));
}

/** Cuts lines wherever a cell could end, and arranges the pieces in rows. */
export function toTextRows(lines: readonly Line[], upright: readonly Rule[]): TextRow[] {
  const pieces: Line[] = [];
  lines.forEach((line) => {
    const words = withoutLeaders(line);
    if (words) pieces.push(...cut(words, upright));
  });
  return groupByBaseline(pieces).map((row) => {
    const phrases: Line[] = [];
    for (const piece of row) {
      const last = phrases.at(-1);
      // Accounts set a currency's sign at the left of its column, and the amount at the right.
      const isAmount =
        last &&
        CURRENCY.test(last.text) &&
        isFigure(piece.text) &&
        !isRuled(upright, last.right, piece.left, piece.baseline);
      if (isAmount) phrases[phrases.length - 1] = joinLines([last, piece]);
      else phrases.push(piece);
    }
    return rowOf(phrases);
  });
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
    return {
      ...run,
      text,
      right: run.left + ((run.right - run.left) * text.length) / (text.length + dots),
    };
  });
  return runs.length > 0 ? lineOf(runs, line.turn, line.tag) : null;
}
