import { type Box, centreOf, contains, heightOf, middleOf, widthOf } from '../page/box.js';
import type { Fill, Graphics } from '../page/graphics.js';

/** A line at one coordinate, between two of the other. */
export interface Rule {
  readonly at: number;
  readonly from: number;
  to: number;
}

/** Each list is in the order of `at`, and rules that nearly line up have the same. */
export interface Rules {
  readonly level: readonly Rule[];
  readonly upright: readonly Rule[];
}

/** In points: how far apart rules may be and still line up, or still meet. */
export const SLACK = 2.5;
const REACH = 4;
const WHITE = 0xffffff;
/** Finding the edges of shading is quadratic. */
const MAX_FILLS = 2500;

/** The lines that a reader sees: those that are drawn, and the edges of shading. */
export function findRules({ rules, fills }: Graphics): Rules {
  const level: Rule[] = [];
  const upright: Rule[] = [];
  rules.concat(edgesOf(fills.slice(0, MAX_FILLS))).forEach((box) => {
    if (widthOf(box) > heightOf(box))
      level.push({ at: middleOf(box), from: box.left, to: box.right });
    else upright.push({ at: centreOf(box), from: box.top, to: box.bottom });
  });
  return { level: joinUp(level), upright: joinUp(upright) };
}

/** Whether a rule between `low` and `high` passes this point of its own direction. */
export function isRuled(rules: readonly Rule[], low: number, high: number, point: number): boolean {
  return rules.some(({ at, from, to }) => at >= low && at <= high && from <= point && point <= to);
}

export function positionsOf(rules: readonly Rule[]): number[] {
  return [...new Set(rules.map(({ at }) => at))];
}

/** The rules that reach into a box. */
export function rulesIn({ level, upright }: Rules, { left, top, right, bottom }: Box): Rules {
  return {
    level: level.filter(
      ({ at, from, to }) => at >= top && at <= bottom && from < right && to > left,
    ),
    upright: upright.filter(
      ({ at, from, to }) => at >= left && at <= right && from < bottom && to > top,
    ),
  };
}

/** The sets of rules that are connected by their crossings. */
export function findLattices({ level, upright }: Rules): Rules[] {
  const parents = Array.from({ length: level.length + upright.length }, (_, i) => i);
  const rootOf = (start: number): number => {
    let i = start;
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  };
  const reaches = ({ from, to }: Rule, { at }: Rule): boolean =>
    at >= from - REACH && at <= to + REACH;
  level.forEach((a, i) => {
    upright.forEach((b, j) => {
      if (reaches(a, b) && reaches(b, a)) parents[rootOf(level.length + j)] = rootOf(i);
    });
  });
  const lattices = new Map<number, { level: Rule[]; upright: Rule[] }>();
  [...level, ...upright].forEach((rule, i) => {
    const lattice = lattices.get(rootOf(i)) ?? { level: [], upright: [] };
    lattice[i < level.length ? 'level' : 'upright'].push(rule);
    lattices.set(rootOf(i), lattice);
  });
  return [...lattices.values()].filter((one) => one.level.length > 1 && one.upright.length > 0);
}

/** A side of a fill shows only where the colour changes. */
function edgesOf(fills: readonly Fill[]): Box[] {
  const beyond = 0.3;
  const edges: Box[] = [];
  const byColour = new Map<number, Fill[]>();
  fills.forEach((fill) => {
    if (!byColour.get(fill.colour)?.push(fill)) byColour.set(fill.colour, [fill]);
  });
  fills.forEach((fill) => {
    const { left, top, right, bottom, colour } = fill;
    if (colour === WHITE) return;
    const shows = (x: number, y: number): boolean =>
      !byColour.get(colour)?.some((other) => contains(other, x, y));
    if (shows(centreOf(fill), top - beyond)) edges.push({ left, top, right, bottom: top });
    if (shows(centreOf(fill), bottom + beyond)) edges.push({ left, top: bottom, right, bottom });
    if (shows(left - beyond, middleOf(fill))) edges.push({ left, top, right: left, bottom });
    if (shows(right + beyond, middleOf(fill))) edges.push({ left: right, top, right, bottom });
  });
  return edges;
}

/** Makes one rule of pieces, dashes and double lines. */
function joinUp(pieces: Rule[]): Rule[] {
  let at = -Infinity;
  const aligned = pieces
    .sort((a, b) => a.at - b.at)
    .map((piece) => {
      if (piece.at - at > SLACK) at = piece.at;
      return { at, from: piece.from, to: piece.to };
    })
    .sort((a, b) => a.at - b.at || a.from - b.from);
  const rules: Rule[] = [];
  aligned.forEach((piece) => {
    const last = rules.at(-1);
    if (last?.at === piece.at && piece.from <= last.to + REACH)
      last.to = Math.max(last.to, piece.to);
    else rules.push(piece);
  });
  return rules.filter(({ from, to }) => to - from > 2 * SLACK);
}
