export interface Point {
  x: number;
  y: number;
}

export interface Named extends Point {
  name: string;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Of the monospaced type that names are set in, in pixels. */
const LETTER = { width: 7.3, height: 14 };
const DOT_RADIUS = 4;
const GAP = 11;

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
    ...{ left: x - DOT_RADIUS, right: x + DOT_RADIUS },
    ...{ top: y - DOT_RADIUS, bottom: y + DOT_RADIUS },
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
