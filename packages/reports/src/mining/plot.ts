import { isNoise, type Report, type Row, shareOf, totalsOf } from './report.js';

type Side = 'positive' | 'negative';
type Point = { x: number; y: number };
type Named = Point & { name: string };
type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface PlotOptions {
  /** In pixels. */
  width: number;
  height: number;
  /** What to call each side. */
  names: Record<Side, string>;
  /** A row that is named first, and drawn on top. */
  chosen?: Row;
}

/** The shapes of an SVG, in the order to draw them. Each `kind` is for a style sheet. */
export interface PatternPlot {
  lines: { kind: 'grid' | 'even' | 'pointer'; path: string }[];
  texts: { kind: Side | 'across' | 'up' | 'name'; text: string; transform: string }[];
  dots: Dot[];
}

type Dot = Point & { kind: 'major' | 'minor' | 'chosen'; row: Row; title: string };

const MARGIN = { left: 60, top: 16, right: 20, bottom: 44 };
const LONGEST_NAME = 26;
/** Of the line of equal shares, which bends since the scales differ. */
const SEGMENTS = 24;
/** Of the monospaced type that names are set in, in pixels. */
const LETTER = { width: 7.3, height: 14 };
const DOT_RADIUS = 4;
const GAP = 11;

/** A dot for each row: the share of the positives that it matches, against that of the negatives. */
export function plotOfPatterns(report: Report, options: PlotOptions): PatternPlot {
  const { width, height, names, chosen } = options;
  const rows: readonly Row[] = report.rows;
  const { positives, negatives, unit } = totalsOf(report);
  const { left, top } = MARGIN;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  // The best patterns are all rare among the negatives: a square-root scale spreads them out.
  const sharesAcross = rows.map((row) => row.negatives / negatives);
  const sharesUp = rows.map((row) => row.positives / positives);
  const across = scaleOf(sharesAcross, left, right, 2);
  const up = scaleOf(sharesUp, bottom, top, 1);

  const leading = rows.filter((row) => row.foldedUnder === null && !isNoise(row));
  const named = new Set(chosen ? [chosen, ...leading] : leading);
  const kindOf = (row: Row) => (row === chosen ? 'chosen' : named.has(row) ? 'major' : 'minor');
  const dots = Array.from(new Set([...named, ...rows]), (row): Dot & Named => ({
    kind: kindOf(row),
    row,
    name: clipped(row.pattern),
    title: `${row.pattern}: ${shareOf(row.positives, positives)} against ${shareOf(row.negatives, negatives)}`,
    x: across.place(row.negatives / negatives),
    y: up.place(row.positives / positives),
  }));
  const frame = { left, top: 0, right: width, bottom };
  const labels = placeNames(dots.slice(0, named.size), dots, frame);

  const even = Array.from({ length: SEGMENTS + 1 }, (_, i) => {
    const share = Math.min(across.end, up.end) * (i / SEGMENTS) ** 2;
    return `${across.place(share)} ${up.place(share)}`;
  });
  const titleOf = (side: Side): string => `Share of ${unit}s: ${clipped(names[side])}`;
  return {
    lines: [
      ...across.ticks.map(({ at }) => line('grid', `M${at} ${top}V${bottom}`)),
      ...up.ticks.map(({ at }) => line('grid', `M${left} ${at}H${right}`)),
      line('even', `M${even.join('L')}`),
      ...labels.map((label) => line('pointer', `M${label.x} ${label.y}L${nearestIn(label)}`)),
    ],
    texts: [
      ...across.ticks.map(({ at, name }) => text('across', name, at, bottom + 18)),
      ...up.ticks.map(({ at, name }) => text('up', name, left - 9, at + 4)),
      text('negative', titleOf('negative'), (left + right) / 2, bottom + 38),
      text('positive', titleOf('positive'), 12, (top + bottom) / 2, -90),
      ...labels.map((label) => text('name', label.name, label.left, label.bottom - 3)),
    ],
    dots: dots.toReversed(),
  };
}

function scaleOf(shares: number[], from: number, to: number, root: number) {
  const steps = ticksTo(shares.reduce((a, b) => Math.max(a, b), 0) ** (1 / root));
  const last = steps[steps.length - 1];
  const place = (share: number): number =>
    Math.round(from + ((to - from) * share ** (1 / root)) / last);
  const ticks = steps.map((step) => ({
    at: place(step ** root),
    name: `${Number((100 * step ** root).toPrecision(3))}%`,
  }));
  return { ticks, place, end: last ** root };
}

function line<Kind extends string>(kind: Kind, path: string): { kind: Kind; path: string } {
  return { kind, path };
}

function text<Kind extends string>(kind: Kind, text: string, x: number, y: number, angle = 0) {
  return { kind, text, transform: `translate(${x} ${y}) rotate(${angle})` };
}

/** Where the line from a dot meets its name. Other dots may be as near. */
function nearestIn({ x, y, left, top, right, bottom }: Box & Point): number[] {
  return [Math.min(Math.max(x, left - 2), right + 2), Math.min(Math.max(y, top), bottom)];
}

function clipped(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Ticks from 0 that reach `largest`, in at most five steps of 1, 2 or 5 times a power of ten. */
export function ticksTo(largest: number): number[] {
  const reach = largest || 0.01;
  const power = 10 ** Math.floor(Math.log10(reach / 5));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= reach) ?? 10);
  return Array.from({ length: Math.ceil(reach / step - 1e-9) + 1 }, (_, i) => i * step);
}

/**
 * Gives each point in turn the first place beside it where its name is inside the frame and
 * covers no dot or earlier name. A point with no such place goes without.
 */
export function placeNames(named: Named[], dots: Point[], frame: Box): (Box & Named)[] {
  const taken: Box[] = dots.map(({ x, y }) => ({
    left: x - DOT_RADIUS,
    right: x + DOT_RADIUS,
    top: y - DOT_RADIUS,
    bottom: y + DOT_RADIUS,
  }));
  return named.flatMap((point) => {
    const place = placesBeside(point).find(
      (box) => isInside(box, frame) && !taken.some((other) => overlap(box, other)),
    );
    if (!place) return [];
    // With room at each end, so that two names do not read as one phrase.
    taken.push({ ...place, left: place.left - GAP, right: place.right + GAP });
    return { ...point, ...place };
  });
}

function placesBeside({ x, y, name }: Named): Box[] {
  // East Asian letters are twice as wide.
  const width = LETTER.width * name.replace(/[\u2e80-\ud7af]/g, '..').length;
  const [before, centred, after] = [x - GAP - width, x - width / 2, x + GAP];
  const [above, level, below] = [y - GAP - LETTER.height, y - LETTER.height / 2, y + GAP];
  return [
    [after, level],
    [before, level],
    [centred, above],
    [centred, below],
    [after, below],
    [before, above],
    [after, above],
  ].map(([left, top]) => ({ left, top, right: left + width, bottom: top + LETTER.height }));
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function isInside(box: Box, frame: Box): boolean {
  const { left, top, right, bottom } = frame;
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}
