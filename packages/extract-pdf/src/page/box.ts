/** In points, turned so that its text is upright, with y growing downwards. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Extent = Pick<Box, 'left' | 'right'>;

export const widthOf = ({ left, right }: Extent): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const centreOf = ({ left, right }: Extent): number => (left + right) / 2;
export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

export function enclose(box: Box, other: Box): void {
  box.left = Math.min(box.left, other.left);
  box.top = Math.min(box.top, other.top);
  box.right = Math.max(box.right, other.right);
  box.bottom = Math.max(box.bottom, other.bottom);
}

export function boxAround(boxes: readonly Box[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let i = 0; i < boxes.length; i++) enclose(box, boxes[i]);
  return box;
}

/** Whether the centre of `inner` is in the box. */
export function holds(box: Box, inner: Box): boolean {
  const x = centreOf(inner);
  const y = middleOf(inner);
  return y >= box.top && y <= box.bottom && x >= box.left && x <= box.right;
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

/** Between two points that PDFium gives, with its y growing upwards. */
export function boxAt(floats: Float32Array, at: number): Box {
  return {
    left: Math.min(floats[at], floats[at + 2]),
    top: -Math.max(floats[at + 1], floats[at + 3]),
    right: Math.max(floats[at], floats[at + 2]),
    bottom: -Math.min(floats[at + 1], floats[at + 3]),
  };
}
