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
  const [from, to] = depth % 2 === 0 ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const margin = ({ box }: Boxed<Shape>): number => (box[to] - box[from]) * MARGIN;
  const startOf = (shape: Boxed<Shape>): number => shape.box[from] + margin(shape);
  const groups: Boxed<Shape>[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const shape of shapes.sort((a, b) => startOf(a) - startOf(b))) {
    if (startOf(shape) > reach) groups.push([]);
    groups[groups.length - 1].push(shape);
    reach = Math.max(reach, shape.box[to] - margin(shape));
  }
  return groups.flatMap((group) => cut(group, depth + 1));
}
