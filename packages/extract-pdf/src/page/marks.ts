import { type Box, centreOf, type Extent, heightOf, middleOf, turned, widthOf } from './box.js';
import type { Link, Style } from './line.js';

// In font sizes.
const STROKE_OVERHANG = 0.6;
const HIGHEST_STROKE = 0.45;
const LOWEST_STROKE = 0.17;
const MIDDLE = 0.3;

/** The links and the lines that strike text out, as text with one turn sees them. */
export class Marks {
  readonly #links: readonly Link[];
  /** From the top down. */
  readonly #rules: readonly Box[];
  readonly #heights: Float64Array;
  readonly #begun = new Set<Box>();
  #linksOfLine: readonly Link[] = [];
  #strokesOfLine: readonly Box[] = [];

  constructor(links: readonly Link[], rules: readonly Box[], turn: number) {
    this.#links =
      turn === 0 ? links : links.map((link) => ({ href: link.href, ...turned(link, turn) }));
    this.#rules = (turn === 0 ? rules : rules.map((rule) => turned(rule, turn)))
      .filter((rule) => widthOf(rule) > 2 * heightOf(rule))
      .sort((a, b) => middleOf(a) - middleOf(b));
    this.#heights = Float64Array.from(this.#rules.map(middleOf));
  }

  /** Moves to the line that text in this style is on, and says whether any mark is level with it. */
  moveTo({ baseline, size }: Style): boolean {
    const start = countBelow(this.#heights, baseline - HIGHEST_STROKE * size);
    const end = countBelow(this.#heights, baseline - LOWEST_STROKE * size);
    if (start === end && this.#links.length === 0) return false;
    const middle = baseline - MIDDLE * size;
    this.#strokesOfLine = this.#rules.slice(start, end);
    this.#linksOfLine = this.#links.filter(({ top, bottom }) => top <= middle && middle <= bottom);
    return start < end || this.#linksOfLine.length > 0;
  }

  /** The style of a character on that line: the same object, unless its marks differ. */
  styleOf(character: Extent, style: Style): Style {
    const centre = centreOf(character);
    const isOver = ({ left, right }: Box): boolean => left < centre && centre < right;
    const href = this.#linksOfLine.find(isOver)?.href ?? null;
    const stroke = this.#strokesOfLine.find(isOver);
    const { font, size, baseline } = style;
    // A chart's line may cross a label too, but does not start at one of its characters.
    if (stroke && character.left - stroke.left < STROKE_OVERHANG * size) this.#begun.add(stroke);
    const isStruck = stroke !== undefined && this.#begun.has(stroke);
    const isSame = href === style.href && isStruck === style.isStruck;
    return isSame ? style : { font, size, baseline, href, isStruck };
  }
}

function countBelow(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const half = (low + high) >> 1;
    if (sorted[half] < value) low = half + 1;
    else high = half;
  }
  return low;
}
