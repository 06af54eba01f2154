import stringWidth from 'string-width';
import { type Html, html } from '../html.js';
import { percent } from '../numbers.js';
import { isNoise, type Row, type Totals } from './report.js';

const FRAME = { left: 56, top: 16, right: 700, bottom: 376 };
const LETTER = { width: 7, height: 14 };
const NAME_WIDTH = 22;
const MOST_LABELS = 25;

interface Point {
  row: Row;
  x: number;
  y: number;
}

interface Axis {
  ticks: number[];
  /** From 0 to 1 along the axis. */
  place(share: number): number;
}

/** Each row as a dot: the share of the positives that it matches against that of the negatives. */
export function sharePlot(rows: readonly Row[], totals: Totals): Html {
  const { left, top, right, bottom } = FRAME;
  const across = axisFor(rows.map((row) => row.negatives / totals.negatives));
  const up = axisFor(rows.map((row) => row.positives / totals.positives));
  const xOf = (share: number): number => Math.round(left + (right - left) * across.place(share));
  const yOf = (share: number): number => Math.round(bottom - (bottom - top) * up.place(share));
  const points = rows.map((row) => ({
    row,
    x: xOf(row.negatives / totals.negatives),
    y: yOf(row.positives / totals.positives),
  }));
  const even = Math.min(across.ticks.at(-1) ?? 1, up.ticks.at(-1) ?? 1);
  const tick = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;
  return html`<svg viewBox="0 0 860 424" role="img" aria-label="Positive share against negative share">
${across.ticks.map((share) => html`<path class="grid" d="M${xOf(share)} ${top}V${bottom}"/><text x="${xOf(share)}" y="${bottom + 18}" text-anchor="middle">${tick(share)}</text>`)}
${up.ticks.map((share) => html`<path class="grid" d="M${left} ${yOf(share)}H${right}"/><text x="${left - 8}" y="${yOf(share) + 4}" text-anchor="end">${tick(share)}</text>`)}
<path class="even" d="M${left} ${bottom}L${xOf(even)} ${yOf(even)}"/>
<text x="${(left + right) / 2}" y="${bottom + 40}" text-anchor="middle">share of negative ${totals.unit}s</text>
<text transform="translate(12 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">share of positive ${totals.unit}s</text>
${points.toReversed().map((point) => dotOf(point, totals))}
${labelled(points).map(({ row, x, y }) => html`<text class="name" x="${x + 8}" y="${y + 4}">${nameOf(row)}</text>`)}
</svg>`;
}

/** Five steps of 1, 2 or 5 times a power of ten, which reach the largest share. */
function axisFor(shares: number[]): Axis {
  const largest = shares.reduce((a, b) => Math.max(a, b), 0) || 0.01;
  const power = 10 ** Math.floor(Math.log10(largest / 5));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= largest) ?? 10);
  const count = Math.ceil(largest / step - 1e-9);
  return {
    ticks: Array.from({ length: count + 1 }, (_, i) => i * step),
    place: (share) => share / (count * step),
  };
}

function dotOf({ row, x, y }: Point, totals: Totals): Html {
  const kind = isNoise(row) || row.foldedUnder !== null ? 'minor' : 'major';
  const shares = `${percent(row.positives / totals.positives)} against ${percent(row.negatives / totals.negatives)}`;
  return html`<a href="#row-${row.foldedUnder ?? row.rank}"><circle class="${kind}" cx="${x}" cy="${y}" r="5"><title>${row.pattern}: ${shares}</title></circle></a>`;
}

/** The best points whose names do not run into one another. */
function labelled(points: Point[]): Point[] {
  const endOf = ({ row, x }: Point): number => x + 14 + LETTER.width * stringWidth(nameOf(row));
  const chosen: Point[] = [];
  for (const point of points) {
    if (point.row.foldedUnder !== null || chosen.length === MOST_LABELS) continue;
    const collides = (other: Point): boolean =>
      Math.abs(other.y - point.y) < LETTER.height &&
      other.x < endOf(point) &&
      point.x < endOf(other);
    if (!chosen.some(collides)) chosen.push(point);
  }
  return chosen;
}

function nameOf({ pattern }: Row): string {
  const letters = [...pattern].slice(0, 2 * NAME_WIDTH);
  if (stringWidth(pattern) <= NAME_WIDTH) return pattern;
  while (stringWidth(letters.join('')) >= NAME_WIDTH) letters.pop();
  return `${letters.join('')}…`;
}
