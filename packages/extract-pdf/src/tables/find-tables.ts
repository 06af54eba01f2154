import { flatten } from '../arrays.js';
import type { Block } from '../layout/block.js';
import {
  type Box,
  boxAround,
  gapBetween,
  heightOf,
  holds,
  middleOf,
  turned,
  widthOf,
} from '../page/box.js';
import { type Graphics, turnGraphics } from '../page/graphics.js';
import { type Line, lineOf } from '../page/line.js';
import { readAlignedTable } from './aligned.js';
import { isTyped } from './look-alikes.js';
import { groupByBaseline, TYPED_RULE } from './phrases.js';
import { findStrips, growRegion, isCaptionOrNote, isDivided, type Strip } from './regions.js';
import { boxOfLattice, isInside, readRuledTable } from './ruled.js';
import { findLattices, findRules, positionsOf, type Rules } from './rules.js';

/** A page with more is a map, and some of the work here is quadratic. */
const MAX_LINES = 8000;

/** The tables of a page, by each line that they take, and the lines of those that are only typed. */
export function findTables(
  lines: readonly Line[],
  pageGraphics: Graphics,
  turn: number,
): { tables: Map<Line, Block>; typed: Line[] } {
  const tables = new Map<Line, Block>();
  const typed: Line[] = [];
  const free = (): Line[] => lines.filter((line) => line.turn === turn && !tables.has(line));
  const upright = free();
  if (lines.length > MAX_LINES || upright.length < 2) return { tables, typed };
  const graphics = turnGraphics(pageGraphics, turn);
  const dashed = new Set(upright.filter(({ text }) => TYPED_RULE.test(text)));
  const underlines = [...dashed].map((line) => ({
    left: line.left,
    top: middleOf(line),
    right: line.right,
    bottom: middleOf(line),
  }));
  const rules = findRules([...graphics.rules, ...underlines], graphics.fills);
  const take = (members: readonly Line[], table: Block, box: Box): void => {
    for (const line of members) tables.set(line, table);
    if (isTyped(members) && !graphics.rules.some((rule) => holds(box, rule)))
      typed.push(...members);
  };
  // A lattice with no wall inside it is a frame.
  const lattices = findLattices(rules)
    .map((lattice) => ({ lattice, box: boxOfLattice(lattice) }))
    .filter(({ lattice, box }) => lattice.upright.some((wall) => isInside(wall, box)))
    .sort((a, b) => widthOf(a.box) * heightOf(a.box) - widthOf(b.box) * heightOf(b.box));

  for (const { lattice, box } of lattices) {
    const inside = lines.filter(
      (line) =>
        !tables.has(line) && holds(box, line.turn === turn ? line : turned(line, turn - line.turn)),
    );
    const seen = inside.map((line) => (line.turn === turn ? line : laidFlat(line, turn)));
    if (
      inside.length < 2 ||
      isDrawnOver(box, graphics, inside[0].size) ||
      isOnlyHeader(lattice, box, free())
    )
      continue;
    const found = readRuledTable(lattice, box, seen);
    if (found)
      take(
        inside.filter((_, i) => holds(found.box, seen[i])),
        found.table,
        box,
      );
  }

  const rows = withoutMargins(
    findStrips(free().filter((line) => !dashed.has(line))),
    graphics.bounds,
  );

  const taken = new Set<Strip>();
  const tried = new Set<Strip>();
  rows.filter(isDivided).forEach((row) => {
    if (tried.has(row) || isCaptionOrNote(row)) return;
    const region = growRegion(rows, rows.indexOf(row), rules.level, taken);
    for (const one of region) tried.add(one);
    if (region.filter(isDivided).length < 2 && row.lines.length <= 2 * row.phrases.length) return;
    const members = new Set(flatten(region.map((strip) => strip.lines)));
    const inside = lines.filter((line) => members.has(line));
    const box = boxAround(region);
    const isPlausible = !isDrawnOver(box, graphics, row.size) && !hasBars(box, graphics, inside);
    const table = isPlausible && readAlignedTable(inside, rules);
    if (!table) return;
    for (const one of region) taken.add(one);
    take(inside.concat([...dashed].filter((one) => holds(box, one))), table, box);
  });
  return { tables, typed };
}

/** A running header or footer has gaps too, but stands alone at the edge of the page. */
function withoutMargins(rows: Strip[], page: Box): Strip[] {
  if (rows.length < 3) return rows;
  const standsAlone = ([row, next, third]: readonly Strip[]): boolean =>
    row.phrases.length <= 3 &&
    Math.min(row.top - page.top, page.bottom - row.bottom) < 0.15 * heightOf(page) &&
    roomBetween(row, next) > 1.3 * Math.max(row.size, roomBetween(next, third)) &&
    !row.phrases.every((phrase, i) => next.phrases[i] && gapBetween(phrase, next.phrases[i]) < 0);
  return rows.slice(
    standsAlone(rows) ? 1 : 0,
    standsAlone(rows.slice(-3).reverse()) ? -1 : undefined,
  );
}

const roomBetween = (a: Box, b: Box): number => Math.max(a.top - b.bottom, b.top - a.bottom);

/** A heading that is set on its side, as one word where it stands. */
function laidFlat(line: Line, turn: number): Line {
  const box = turned(line, turn - line.turn);
  const { font, size, href, isStruck } = line.runs[0].style;
  const style = { font, size, baseline: middleOf(box), href, isStruck };
  return lineOf(
    [{ text: line.text, left: box.left, right: box.right, isSpaced: false, style }],
    turn,
    line.tag,
  );
}

/** Curves and slopes make a chart or a diagram, unless they are as small as a tick or a split corner. */
function isDrawnOver(box: Box, { shapes }: Graphics, size: number): boolean {
  const large = shapes.filter(
    (shape) =>
      holds(box, shape) &&
      Math.max(widthOf(shape), heightOf(shape)) > 2 * size &&
      widthOf(shape) < 2 * widthOf(box),
  );
  return large.length > 3 || large.some((shape) => widthOf(shape) > 0.4 * widthOf(box));
}

/** Shading lies behind text, but the bars of a chart are empty and of many lengths. */
function hasBars(box: Box, { fills }: Graphics, lines: readonly Line[]): boolean {
  const bars = fills.filter(
    (fill) =>
      holds(box, fill) &&
      fill.colour !== 0xffffff &&
      !lines.some((line) => holds(fill, line) || holds(line, fill)),
  );
  const lengths = (measure: (bar: Box) => number): number =>
    new Set(bars.map((bar) => Math.round(measure(bar)))).size;
  return Math.max(lengths(widthOf), lengths(heightOf)) > Math.max(3, bars.length / 3);
}

/** Whether the rows go on below the lattice, with no rules. */
function isOnlyHeader({ upright }: Rules, box: Box, lines: readonly Line[]): boolean {
  const below = lines.filter(
    (line) =>
      line.top > box.bottom - 2 &&
      line.top < box.bottom + 3 * line.size &&
      line.left > box.left - line.size &&
      line.right < box.right + line.size,
  );
  const least = Math.max(3, positionsOf(upright).length / 2);
  const rows = groupByBaseline(below);
  return (
    rows.filter(({ length }) => length >= least).length > 0 &&
    rows[0][0].top < box.bottom + 1.2 * rows[0][0].size &&
    heightOf(box) < 10 * rows[0][0].size
  );
}
