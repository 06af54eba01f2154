// Characters that some writers draw as shapes.
import { type Box, heightOf, middleOf, widthOf } from './box.js';
import type { Graphics } from './graphics.js';
import { type Line, lineOf, type Run } from './line.js';

/** In points. */
const WIDEST_MARK = 9;
/** More are the points of a plot. */
const MAX_MARKS = 300;

/** Puts in the bullets that browsers draw as discs, and the underscores that TeX draws as rules. */
export function withDrawnMarks(
  lines: readonly Line[],
  { shapes, rules }: Graphics,
): readonly Line[] {
  const few = (boxes: Box[]): Box[] => (boxes.length > MAX_MARKS ? [] : boxes);
  const dots = few(
    shapes.filter(
      (dot) => widthOf(dot) < WIDEST_MARK && Math.abs(widthOf(dot) - heightOf(dot)) < 0.5,
    ),
  );
  const dashes = few(rules.filter((rule) => widthOf(rule) < WIDEST_MARK && heightOf(rule) < 1.2));
  if (dots.length + dashes.length === 0) return lines;
  return lines.map((line) =>
    line.turn === 0 ? withUnderscores(withBullet(line, dots), dashes) : line,
  );
}

function withBullet(line: Line, dots: readonly Box[]): Line {
  const { left, size, baseline, runs, turn, tag } = line;
  const dot = dots.find(
    (one) =>
      one.right < left &&
      one.right > left - 1.5 * size &&
      widthOf(one) < 0.5 * size &&
      Math.abs(middleOf(one) - baseline + 0.3 * size) < 0.25 * size,
  );
  if (!dot || tag) return line;
  const bullet = { ...runs[0], text: '•', left: dot.left, right: dot.right };
  return lineOf([bullet, { ...runs[0], isSpaced: true }, ...runs.slice(1)], turn, tag);
}

function withUnderscores(line: Line, dashes: readonly Box[]): Line {
  const level = dashes.filter((dash) => Math.abs(middleOf(dash) - line.baseline) < 0.1 * line.size);
  if (level.length === 0) return line;
  const runs = line.runs.map((run, i): Run => {
    const end = line.runs[i - 1]?.right;
    const isJoined = level.some(
      ({ left, right }) => Math.abs(left - end) < 1.5 && Math.abs(right - run.left) < 1.5,
    );
    return isJoined ? { ...run, text: `_${run.text}`, left: end, isSpaced: false } : run;
  });
  return lineOf(runs, line.turn, line.tag);
}
