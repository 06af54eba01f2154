import type { f64, i32 } from './numbers.js';
import { type Box, Mark, type Page } from './page.js';
import { GroupSums, Groups, ratio, Sums } from './table.js';

const FURNITURE: i32 =
  Mark.Navigation |
  Mark.Header |
  Mark.Footer |
  Mark.Aside |
  Mark.Dialog |
  Mark.Menu |
  Mark.Sidebar |
  Mark.Comments |
  Mark.Related |
  Mark.Promotion |
  Mark.Byline |
  Mark.Caption;
/** The share of its prose that a box hands on to the one around it. */
const HANDED_ON: f64 = 0.7;

/** What both passes of the model need to know of a page. Arrays are by box. */
export class Measures {
  readonly length: Sums = new Sums();
  readonly linked: Sums = new Sums();
  readonly prose: Sums = new Sums();
  readonly pictures: Sums = new Sums();
  readonly fields: Sums = new Sums();
  readonly headings: Sums = new Sums();
  readonly prices: Sums = new Sums();
  /** Blocks with the same text, and with the same kinds of elements around them. */
  readonly sameText: Groups = new Groups();
  readonly samePath: Groups = new Groups();
  /** Boxes that look alike and have one parent, such as the posts of a thread. */
  readonly twins: Groups;
  readonly twinCounts: GroupSums;
  /** The index of the nearest box around each that has twins and several blocks, or -1. */
  readonly items: Int32Array;
  /** The nearest box around each that holds a fair part of the page. */
  readonly regions: Box[] = [];
  /** Below 1 inside what is marked as a menu, a footer, comments or the like. */
  readonly trust: Float64Array;
  /** The box that holds the most prose most tightly. */
  core: Box;
  /** How tightly each holds how much prose, as a share of the core's. */
  readonly density: Float64Array;

  constructor(page: Page) {
    const boxCount = page.boxes.length;
    const twins = new Groups();
    this.twins = twins;
    this.twinCounts = new GroupSums(twins);
    this.items = new Int32Array(boxCount);
    this.trust = new Float64Array(boxCount);
    this.density = new Float64Array(boxCount);
    this.core = page.boxes[boxCount - 1];
    this.addBlocks(page);
    this.addBoxes(page.boxes);
    this.findCore(page);
  }

  linkedShare(box: Box): f64 {
    return ratio(this.linked.within(box), this.length.within(box));
  }

  proseShare(box: Box): f64 {
    return ratio(this.prose.within(box), this.prose.total);
  }

  private addBlocks(page: Page): void {
    for (let place = 0; place < page.blocks.length; place++) {
      const block = page.blocks[place];
      this.length.add(block.length);
      this.linked.add(block.linked);
      this.prose.add(block.prose);
      this.pictures.add(block.pictures);
      this.fields.add(block.fields);
      this.headings.add(block.level > 0 ? 1 : 0);
      this.prices.add(block.currencies > 0 ? 1 : 0);
      this.sameText.add(block.hash);
      this.samePath.add(block.box.path);
    }
  }

  private addBoxes(boxes: Box[]): void {
    for (let index = 0; index < boxes.length; index++) {
      const parent = index === 0 ? -1 : boxes[index].outer().index;
      this.twins.add(parent * 7919 + boxes[index].look);
      this.twinCounts.add(1);
    }
    this.items[0] = -1;
    this.trust[0] = 1;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      const parent = box.outer().index;
      const isGroup = box.end - box.first > 1;
      this.items[index] = isGroup && this.twinCounts.at(index) > 2 ? index : this.items[parent];
      const isRegion = isGroup && this.length.within(box) > 0.15 * this.length.total;
      this.regions.push(isRegion || index === 0 ? box : this.regions[parent]);
      this.trust[index] = index > 0 && box.marks & FURNITURE ? 0.3 : this.trust[parent];
    }
  }

  private findCore(page: Page): void {
    const held = this.density;
    for (let place = 0; place < page.blocks.length; place++)
      held[page.blocks[place].box.index] += page.blocks[place].prose;
    for (let index = held.length - 1; index >= 0; index--) {
      const box = page.boxes[index];
      const isLeaf = box.end - box.first === 1;
      const share: f64 = isLeaf ? 1 : this.items[index] === index ? HANDED_ON / 2 : HANDED_ON;
      if (index > 0 && !(box.marks & FURNITURE)) held[box.outer().index] += held[index] * share;
      held[index] *= this.trust[index] * (1 - this.linkedShare(box));
      if (held[index] >= held[this.core.index]) this.core = box;
    }
    const most = held[this.core.index];
    for (let index = 0; index < held.length; index++) held[index] = ratio(held[index], most);
  }
}
