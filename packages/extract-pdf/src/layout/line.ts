/** In points, turned so that its text is upright, with y growing downwards. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A clickable area around a centre, in the page's own coordinates. */
export interface Link {
  readonly href: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Run {
  text: string;
  readonly href: string | null;
}

/** An element of a tagged page: a heading, a paragraph, a cell, a list. */
export interface Tag {
  /** In XHTML; null for one that only groups others. */
  readonly name: string | null;
  readonly children: Tag[];
}

/** Text on one baseline, up to a gap as wide as that between columns. */
export interface Line extends Box {
  readonly runs: Run[];
  /** The font size of most of it. */
  size: number;
  /** Quarter turns from upright. */
  readonly turn: number;
  readonly tag: Tag | undefined;
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export function textOf({ runs }: Line): string {
  return runs.length === 1 ? runs[0].text : runs.map(({ text }) => text).join('');
}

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

/** Whether half of the shorter box is level with the other. */
export function areLevel(a: Box, b: Box): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared >= Math.min(a.bottom - a.top, b.bottom - b.top) / 2;
}

/** The horizontal distance between two boxes; negative if one is over the other. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right);
}
