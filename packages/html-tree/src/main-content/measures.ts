import { headingLevel, proseOf } from './blocks.js';
import { maskOf } from './marks.js';
import type { Box, Outline } from './outline.js';
import { Groups, ratio, Sums } from './table.js';

const FURNITURE = maskOf(
  ...(['navigation', 'header', 'footer', 'aside', 'dialog', 'menu', 'sidebar'] as const),
  ...(['comments', 'related', 'promotion', 'byline', 'caption'] as const),
);
/** The share of its prose that a box hands on to the one around it. */
const HANDED_ON = 0.7;

/** What both passes of the model need to know of a page. Arrays are by box, unless they say. */
export class Measures {
  readonly length: Sums;
  readonly linked: Sums;
  readonly prose: Sums;
  readonly stops: Sums;
  readonly pictures: Sums;
  readonly fields: Sums;
  readonly headings: Sums;
  readonly prices: Sums;
  /** Blocks with the same text, and with the same kinds of elements around them. */
  readonly sameText: Groups;
  readonly samePath: Groups;
  /** Boxes that look alike and have one parent, such as the posts of a thread. */
  readonly twins: Groups;
  readonly twinCounts: Float64Array;
  /** The nearest box around each that has twins and several blocks. */
  readonly items: (Box | undefined)[] = [];
  /** The nearest box around each that holds a fair part of the page. */
  readonly regions: Box[] = [];
  /** Below 1 inside what is marked as a menu, a footer, comments or the like. */
  readonly trust: Float64Array;
  /** The box that holds the most prose most tightly. */
  readonly core: Box;
  /** How tightly each holds how much prose, as a share of the core's. */
  readonly density: Float64Array;

  constructor({ blocks, boxes, boxOf }: Outline) {
    this.length = new Sums(blocks, (block) => block.length);
    this.linked = new Sums(blocks, (block) => block.linked);
    this.prose = new Sums(blocks, proseOf);
    this.stops = new Sums(blocks, (block) => block.stops);
    this.pictures = new Sums(blocks, (block) => block.pictures);
    this.fields = new Sums(blocks, (block) => block.fields);
    this.headings = new Sums(blocks, (block) => Math.sign(headingLevel(block)));
    this.prices = new Sums(blocks, (block) => Math.sign(block.currencies));
    this.sameText = new Groups(blocks.map((block) => block.hash));
    this.samePath = new Groups(boxOf.map((box) => box.path));
    this.twins = new Groups(
      boxes.map((box) => Math.imul(box.parent?.index ?? -1, 7919) + box.look),
    );
    this.twinCounts = this.twins.sum(() => 1);

    const trust = new Float64Array(boxes.length);
    this.trust = trust;
    for (const box of boxes) {
      const { index, parent, marks } = box;
      const isItem = this.twinCounts[index] > 2 && box.end - box.first > 1;
      this.items.push(isItem ? box : parent ? this.items[parent.index] : undefined);
      const isRegion = this.length.in(box) > 0.15 * this.length.total && box.end - box.first > 1;
      this.regions.push(isRegion || !parent ? box : this.regions[parent.index]);
      trust[index] = parent ? Math.min(trust[parent.index], marks & FURNITURE ? 0.3 : 1) : 1;
    }
    const held = new Float64Array(boxes.length);
    for (const [place, box] of boxOf.entries()) held[box.index] += proseOf(blocks[place]);
    let core = boxes[0];
    for (let index = boxes.length - 1; index >= 0; index--) {
      const box = boxes[index];
      const isLeaf = box.end - box.first === 1;
      const share = isLeaf ? 1 : this.items[index] === box ? HANDED_ON / 2 : HANDED_ON;
      if (box.parent && !(box.marks & FURNITURE)) held[box.parent.index] += held[index] * share;
      held[index] *= trust[index] * (1 - this.linkedShare(box));
      if (held[index] >= held[core.index] || index === boxes.length - 1) core = box;
    }
    this.core = core;
    const most = held[core.index];
    this.density = held.map((value) => ratio(value, most));
  }

  linkedShare(run: { first: number; end: number }): number {
    return ratio(this.linked.in(run), this.length.in(run));
  }

  proseShare(run: { first: number; end: number }): number {
    return ratio(this.prose.in(run), this.prose.total);
  }
}

/** The innermost box, from this one outwards, that has more than one block. */
export function groupAround(box: Box): Box {
  return box.end - box.first > 1 ? box : (box.parent ?? box);
}

/** For each box, the innermost one around it that also holds the block at `place`. */
export function meetingBoxes(boxes: readonly Box[], place: number): Box[] {
  const meetings: Box[] = [];
  for (const box of boxes) {
    meetings.push(!box.parent || holds(box, place) ? box : meetings[box.parent.index]);
  }
  return meetings;
}

export function holds({ first, end }: Box, place: number): boolean {
  return first <= place && place < end;
}
