export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Placed {
  readonly box: Box | undefined;
  readonly isTitle?: boolean;
}

type Boxed<Shape> = Shape & { readonly box: Box };

/** Boxes are drawn by hand, and overlap at their margins. */
const MARGIN = 0.15;
const MAX_CUTS = 6;
/** Ratios of lengths. */
const [ALIKE, UNLIKE] = [1.1, 1.5];

type Axis = readonly [keyof Box, keyof Box];
const DOWN: Axis = ['top', 'bottom'];
const ACROSS: Axis = ['left', 'right'];

/**
 * Orders a slide's shapes as people read them: the title, then bands from the top, and in a band
 * columns from the left (an XY-cut). Shapes with no place follow the title, as they were stacked.
 */
export function inReadingOrder<Shape extends Placed>(shapes: readonly Shape[]): Shape[] {
  const rest = shapes.filter(({ isTitle }) => !isTitle);
  const isBoxed = (shape: Shape): shape is Boxed<Shape> =>
    shape.box !== undefined && Object.values(shape.box).every(Number.isFinite);
  return [
    ...shapes.filter(({ isTitle }) => isTitle),
    ...rest.filter((shape) => !isBoxed(shape)),
    ...cut(rest.filter(isBoxed), 0),
  ];
}

function cut<Shape>(shapes: Boxed<Shape>[], depth: number): Boxed<Shape>[] {
  if (shapes.length < 2 || depth === MAX_CUTS) {
    return shapes.sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left);
  }
  const groups = depth % 2 === 0 ? joinBands(groupsOf(shapes, DOWN)) : groupsOf(shapes, ACROSS);
  return groups.flatMap((group) => cut(group, depth + 1));
}

function groupsOf<Shape>(shapes: Boxed<Shape>[], [from, to]: Axis): Boxed<Shape>[][] {
  const margin = ({ box }: Boxed<Shape>): number => (box[to] - box[from]) * MARGIN;
  const startOf = (shape: Boxed<Shape>): number => shape.box[from] + margin(shape);
  const groups: Boxed<Shape>[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const shape of shapes.sort((a, b) => startOf(a) - startOf(b))) {
    if (startOf(shape) > reach) groups.push([]);
    groups[groups.length - 1].push(shape);
    reach = Math.max(reach, shape.box[to] - margin(shape));
  }
  return groups;
}

/**
 * Joins a band of headings or pictures to the one or two bands of texts under them, so that each
 * column is read down. Bands of one height are the rows of a grid, which is read across.
 */
function joinBands<Shape>(bands: Boxed<Shape>[][]): Boxed<Shape>[][] {
  const heights = bands.map((band) => extentOf(band, DOWN));
  const goesOn = (at: number): boolean =>
    at < bands.length && shareColumns(bands[at - 1], bands[at]);
  const areAlike = (a: number, b: number): boolean => ratioOf([heights[a], heights[b]]) < ALIKE;
  const joined: Boxed<Shape>[][] = [];
  for (let at = 0, count = 1; at < bands.length; at += count, count = 1) {
    const isRow = at > 0 && goesOn(at) && areAlike(at - 1, at);
    if (!isRow && goesOn(at + 1) && ratioOf(heights.slice(at, at + 2)) >= UNLIKE) {
      if (!goesOn(at + 2) || areAlike(at, at + 2)) count = 2;
      else if (!areAlike(at + 1, at + 2)) count = 3;
    }
    joined.push(bands.slice(at, at + count).flat());
  }
  return joined;
}

/** Columns of unlike widths are labels and their values. */
function shareColumns<Shape>(upper: Boxed<Shape>[], lower: Boxed<Shape>[]): boolean {
  const [both, ...each] = [[...upper, ...lower], upper, lower].map((it) => groupsOf(it, ACROSS));
  if (both.length < 2 || each.some(({ length }) => length !== both.length)) return false;
  return ratioOf(both.map((column) => extentOf(column, ACROSS))) < UNLIKE;
}

function extentOf(shapes: readonly { box: Box }[], [from, to]: Axis): number {
  const start = shapes.reduce((least, { box }) => Math.min(least, box[from]), Infinity);
  return shapes.reduce((most, { box }) => Math.max(most, box[to] - start), 0);
}

function ratioOf(lengths: readonly number[]): number {
  return lengths.reduce((a, b) => Math.max(a, b)) / lengths.reduce((a, b) => Math.min(a, b));
}
