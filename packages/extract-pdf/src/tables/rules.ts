import { groupBy } from '../arrays.js';
import type { Box } from '../page/box.js';
import type { Graphic } from '../page/graphics.js';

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
const BEYOND = 0.3;
const WHITE = 0xffffff;
/** Finding the edges of shading is quadratic. */
const MAX_FILLS = 2500;

/** The lines that a reader sees: those that are drawn, and the edges of shading. */
export function findRules(drawn: readonly Box[], fills: readonly Graphic[]): Rules {
  const level: Rule[] = [];
  const upright: Rule[] = [];
  drawn.forEach(({ left, top, right, bottom }) => {
    if (right - left > bottom - top) level.push({ at: (top + bottom) / 2, from: left, to: right });
    else upright.push({ at: (left + right) / 2, from: top, to: bottom });
  });
  const shading = fills.slice(0, MAX_FILLS).filter(({ colour }) => colour !== WHITE);
  const byColour = groupBy(shading, ({ colour }) => colour);
  // A side of a fill shows only where the colour changes.
  shading.forEach(({ left, top, right, bottom, colour }) => {
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    const near = (byColour.get(colour) ?? []).filter(
      (other) =>
        other.top <= bottom + BEYOND &&
        other.bottom >= top - BEYOND &&
        other.left <= right + BEYOND &&
        other.right >= left - BEYOND,
    );
    if (!covers(near, x, top - BEYOND)) level.push({ at: top, from: left, to: right });
    if (!covers(near, x, bottom + BEYOND)) level.push({ at: bottom, from: left, to: right });
    if (!covers(near, left - BEYOND, y)) upright.push({ at: left, from: top, to: bottom });
    if (!covers(near, right + BEYOND, y)) upright.push({ at: right, from: top, to: bottom });
  });
  return { level: joinUp(level), upright: joinUp(upright) };
}

function covers(fills: readonly Graphic[], x: number, y: number): boolean {
  return fills.some(
    ({ left, top, right, bottom }) => y >= top && y <= bottom && x >= left && x <= right,
  );
}

/** Whether a rule between `low` and `high` passes this point of its own direction. */
export function isRuled(rules: readonly Rule[], low: number, high: number, point: number): boolean {
  return rules.some(({ at, from, to }) => at >= low && at <= high && from <= point && point <= to);
}

export function positionsOf(rules: readonly Rule[]): number[] {
  return [...new Set(rules.map(({ at }) => at))];
}

/** The rules that reach into a box, or this far above or below it. */
export function rulesIn({ level, upright }: Rules, box: Box, margin: number): Rules {
  const { left, right } = box;
  const top = box.top - margin;
  const bottom = box.bottom + margin;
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
  if (level.length < 2 || upright.length === 0) return [];
  const parents = new Map<Rule, Rule>();
  const rootOf = (rule: Rule): Rule => {
    let root = rule;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) root = parent;
    if (root !== rule) parents.set(rule, root);
    return root;
  };
  upright.forEach((wall) => {
    const roots = level.filter((rule) => reaches(wall, rule) && reaches(rule, wall)).map(rootOf);
    new Set(roots).add(wall).forEach((other) => {
      if (roots.length > 0 && other !== roots[0]) parents.set(other, roots[0]);
    });
  });
  const walls = groupBy(upright, rootOf);
  return [...groupBy(level, rootOf)]
    .map(([root, rules]) => ({ level: rules, upright: walls.get(root) ?? [] }))
    .filter((lattice) => lattice.level.length > 1 && lattice.upright.length > 0);
}

function reaches({ from, to }: Rule, { at }: Rule): boolean {
  return at >= from - REACH && at <= to + REACH;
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
