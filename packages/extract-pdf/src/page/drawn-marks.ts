// Characters that some writers draw as shapes.
import { type Box, centreOf, heightOf, middleOf, widthOf } from './box.js';
import type { Graphics } from './graphics.js';
import { changed, type Line, lineOf } from './line.js';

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
  const marked = [...lines];
  for (const dot of dots) {
    const at = marked.findIndex((line) => isBulletOf(line, dot));
    if (at >= 0) marked[at] = withBullet(marked[at], dot);
  }
  for (const dash of dashes) {
    const x = centreOf(dash);
    const y = middleOf(dash);
    const at = marked.findIndex(
      ({ baseline, size, left, right }) =>
        Math.abs(y - baseline) < 0.1 * size && left < x && x < right,
    );
    if (at >= 0 && marked[at].turn === 0) marked[at] = withUnderscore(marked[at], dash);
  }
  return marked;
}

function isBulletOf({ left, size, baseline, turn, tag }: Line, dot: Box): boolean {
  return (
    dot.right < left &&
    dot.right > left - 1.5 * size &&
    Math.abs(middleOf(dot) - baseline + 0.3 * size) < 0.25 * size &&
    widthOf(dot) < 0.5 * size &&
    turn === 0 &&
    !tag
  );
}

function withBullet(line: Line, { left, right }: Box): Line {
  const [first, ...rest] = line.runs;
  // A disc may be both filled and stroked.
  if (first.text === '•') return line;
  return lineOf(
    [changed(first, { text: '•', left, right }), changed(first, { isSpaced: true }), ...rest],
    0,
    undefined,
  );
}

function withUnderscore(line: Line, { left, right }: Box): Line {
  const { runs, turn, tag } = line;
  const at = runs.findIndex(
    (run, i) =>
      i > 0 && Math.abs(left - runs[i - 1].right) < 1.5 && Math.abs(right - run.left) < 1.5,
  );
  if (at < 0) return line;
  const joined = changed(runs[at], {
    text: `_${runs[at].text}`,
    left: runs[at - 1].right,
    isSpaced: false,
  });
  return lineOf(runs.with(at, joined), turn, tag);
}
