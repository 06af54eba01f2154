import type { Topic } from '@weblode/corpus/topics';

interface Circle {
  x: number;
  y: number;
  radius: number;
}

export interface Disc extends Circle {
  topic: Topic;
  /** In degrees. */
  hue: number;
  /** One for each document, or each few: an SVG path to stroke with round caps. */
  dots: { path: string; width: number };
  /** Its name and size, centred on the disc. Empty if there is no room. */
  caption: { text: string; y: number }[];
  fontSize: number;
}

export interface TopicMap {
  /** For an SVG's `viewBox`. */
  box: string;
  discs: Disc[];
}

/** The radius of a disc that held every document. */
const WHOLE = 300;
const LEAST_RADIUS = 6;
const GAP = 4;
const MOST_DOTS = 4000;
const DIRECTIONS = 24;
/** Screens are wider than they are high. */
const SQUASH = 1.8;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A disc for each topic, as large in area as its share, and as close as fits to the most like it. */
export function mapOfTopics(topics: readonly Topic[]): TopicMap {
  const total = topics.reduce((sum, { size }) => sum + size, 0);
  const discs: Disc[] = [];
  for (const topic of topics) {
    const radius = Math.max(LEAST_RADIUS, WHOLE * Math.sqrt(topic.size / total));
    const near = discs.find((disc) => disc.topic.topic === topic.near);
    const circle = freePlace(discs, radius, near);
    const dots = dotsOf(circle, Math.ceil(topic.size * Math.min(1, MOST_DOTS / total)));
    const hue = Math.round((topic.topic * GOLDEN_ANGLE * 180) / Math.PI) % 360;
    discs.push({ ...circle, topic, hue, dots, ...captionOf(circle, topic) });
  }
  const [left, top] = (['x', 'y'] as const).map(
    (axis) => Math.min(0, ...discs.map((disc) => disc[axis] - disc.radius)) - GAP,
  );
  const [right, bottom] = (['x', 'y'] as const).map(
    (axis) => Math.max(0, ...discs.map((disc) => disc[axis] + disc.radius)) + GAP,
  );
  return { box: [left, top, right - left, bottom - top].map(rounded).join(' '), discs };
}

function freePlace(placed: readonly Circle[], radius: number, near?: Circle): Circle {
  let best = { x: 0, y: 0, radius };
  let leastCost = Infinity;
  for (const beside of placed) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const spot = around(beside, beside.radius + radius + GAP, (2 * Math.PI * turn) / DIRECTIONS);
      const cost = Math.hypot(spot.x, SQUASH * spot.y) + (near ? 1.5 * distance(spot, near) : 0);
      if (cost >= leastCost) continue;
      if (placed.some((other) => distance(spot, other) < other.radius + radius + GAP / 2)) continue;
      best = { ...spot, radius };
      leastCost = cost;
    }
  }
  return best;
}

/** Vogel's sunflower spiral, which fills a disc evenly from its middle. */
function dotsOf(disc: Circle, length: number): Disc['dots'] {
  const step = disc.radius / (Math.sqrt(length) + 0.7);
  const moves = Array.from({ length }, (_, i) => {
    const { x, y } = around(disc, step * Math.sqrt(i + 0.5), i * GOLDEN_ANGLE);
    return `M${x} ${y}h0`;
  });
  return { path: moves.join(''), width: rounded(1.2 * step) };
}

function captionOf(disc: Circle, { name, size }: Topic): Pick<Disc, 'caption' | 'fontSize'> {
  const fontSize = rounded(Math.min(20, disc.radius / 3.4));
  const room = Math.floor((3 * disc.radius) / fontSize);
  const lines = fontSize < 6 ? [] : [...name.split(', '), size.toLocaleString('en')];
  const caption = lines.map((line, i) => ({
    text: [...line].length > room + 1 ? `${[...line].slice(0, room).join('')}…` : line,
    y: rounded(disc.y + 1.15 * fontSize * (i + 0.8 - lines.length / 2)),
  }));
  return { caption, fontSize };
}

function around({ x, y }: Circle, reach: number, angle: number): { x: number; y: number } {
  return { x: rounded(x + reach * Math.cos(angle)), y: rounded(y + reach * Math.sin(angle)) };
}

function distance(a: { x: number; y: number }, b: Circle): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function rounded(value: number): number {
  return Math.round(10 * value) / 10;
}
