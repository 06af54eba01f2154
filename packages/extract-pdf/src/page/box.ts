/** In points, turned so that its text is upright, with y growing downwards. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Extent = Pick<Box, 'left' | 'right'>;

export const widthOf = ({ left, right }: Extent): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const centreOf = ({ left, right }: Extent): number => (left + right) / 2;
export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

export function enclose(box: Box, other: Box): Box {
  box.left = Math.min(box.left, other.left);
  box.top = Math.min(box.top, other.top);
  box.right = Math.max(box.right, other.right);
  box.bottom = Math.max(box.bottom, other.bottom);
  return box;
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxes.reduce(enclose, {
    left: Infinity,
    top: Infinity,
    right: -Infinity,
    bottom: -Infinity,
  });
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Whether the centre of `inner` is in the box. */
export function holds(box: Box, inner: Box): boolean {
  return contains(box, centreOf(inner), middleOf(inner));
}

/** Whether half of the shorter box is level with the other. */
export function areLevel(a: Box, b: Box): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared >= Math.min(a.bottom - a.top, b.bottom - b.top) / 2;
}

/** The horizontal distance between two boxes; negative if one is over the other. */
export function gapBetween(a: Extent, b: Extent): number {
  return Math.max(a.left - b.right, b.left - a.right);
}

/** The box as it is seen by text that is turned a further number of quarters. */
export function turned({ left, top, right, bottom }: Box, quarters: number): Box {
  const turn = quarters & 3;
  if (turn === 0) return { left, top, right, bottom };
  if (turn === 1) return { left: -bottom, top: left, right: -top, bottom: right };
  if (turn === 2) return { left: -right, top: -bottom, right: -left, bottom: -top };
  return { left: top, top: -right, right: bottom, bottom: -left };
}

export function boxBetween(a: Point, b: Point): Box {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}
