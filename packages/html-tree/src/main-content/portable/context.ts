import { OWN_COLUMNS } from './features.js';
import type { Measures } from './measures.js';
import type { f64, i32 } from './numbers.js';
import { type Box, meetingBoxes, type Page } from './page.js';
import { GroupSums, ratio, Sums, type Table } from './table.js';

/** Below this chance, the first pass has the last word. */
export const HOPELESS: f64 = 0.02;
const SURE: f64 = 0.7;

/** Fills in what the first pass made of each block's neighbours, containers and look-alikes. */
export function addContext(
  table: Table,
  page: Page,
  measures: Measures,
  chances: Float64Array,
): void {
  const count = chances.length;
  const headline = page.headline;
  const verdicts = new Verdicts(page, measures, chances);
  const likely = verdicts.likely;
  const sure = verdicts.sure;
  const headings = verdicts.headings;
  const best = verdicts.bestOf(page.boxes);
  const withBest = meetingBoxes(page.boxes, best.first);

  for (let place = 0; place < count; place++) {
    if (chances[place] < HOPELESS) continue;
    const box = page.blocks[place].box;
    const item = measures.items[box.index];
    const heading = headings.before[place];
    table.moveTo(place, OWN_COLUMNS);
    table.add(chances[place]);
    for (let step = 1; step <= 2; step++) {
      table.add(place >= step ? chances[place - step] : 0);
      table.add(place + step < count ? chances[place + step] : 0);
    }
    for (let reach = 4; reach <= 16; reach *= 4) {
      table.add(verdicts.mean(place - reach, place));
      table.add(verdicts.mean(place + 1, place + 1 + reach));
    }
    for (let level = 0, around = box.group(); level < 3; level++) {
      verdicts.describe(table, around);
      around = around.outer();
    }
    verdicts.describe(table, measures.regions[box.index]);
    table.add(item < 0 ? -1 : ratio(verdicts.twinLikely.at(item), verdicts.twinLengths.at(item)));
    table.add(ratio(verdicts.pathLikely.at(place), verdicts.pathLengths.at(place)));
    table.add(ratio(verdicts.pathLikely.at(place), likely.total));
    table.add(verdicts.textChances.at(place) - chances[place]);
    table.add(verdicts.mean(page.blocks[place].level > 0 ? place : heading, headings.after[place]));
    table.add(heading < 0 ? -1 : chances[heading]);
    table.add(place - verdicts.sureBlocks.before[place]);
    table.add(verdicts.sureBlocks.after[place] - place);
    table.add(ratio(likely.between(0, place), likely.total));
    table.add(sure.between(0, place));
    table.add(sure.between(place + 1, count));
    table.add(place > headline ? verdicts.mean(headline, place) : -1);
    table.add(best.distanceTo(place));
    table.add(best.depth - withBest[box.index].depth);
    table.add(box.depth - withBest[box.index].depth);
    verdicts.describe(table, best);
    table.add(likely.total);
    table.add(ratio(sure.total, likely.total));
  }
}

/** The first pass's chances, summed by length. */
class Verdicts {
  readonly length: Sums;
  readonly likely: Sums = new Sums();
  readonly sure: Sums = new Sums();
  readonly pathLikely: GroupSums;
  readonly pathLengths: GroupSums;
  readonly textChances: GroupSums;
  readonly twinLikely: GroupSums;
  readonly twinLengths: GroupSums;
  readonly headings: Nearest;
  readonly sureBlocks: Nearest;

  constructor(page: Page, measures: Measures, chances: Float64Array) {
    const count = chances.length;
    this.length = measures.length;

    this.pathLikely = new GroupSums(measures.samePath);
    this.pathLengths = new GroupSums(measures.samePath);
    this.textChances = new GroupSums(measures.sameText);
    this.twinLikely = new GroupSums(measures.twins);
    this.twinLengths = new GroupSums(measures.twins);
    this.headings = new Nearest(count);
    this.sureBlocks = new Nearest(count);
    for (let place = 0; place < count; place++) {
      const length = page.blocks[place].length;
      const chance = chances[place];
      this.likely.add(length * chance);
      this.sure.add(chance > SURE ? length : 0);
      this.pathLikely.add(length * chance);
      this.pathLengths.add(length);
      this.textChances.add(chance);
      this.headings.add(place, page.blocks[place].level > 0);
      this.sureBlocks.add(place, chance > SURE && length > 40);
    }
    for (let index = 0; index < page.boxes.length; index++) {
      this.twinLikely.add(this.likely.within(page.boxes[index]));
      this.twinLengths.add(this.length.within(page.boxes[index]));
    }
  }

  mean(first: i32, end: i32): f64 {
    return ratio(this.likely.between(first, end), this.length.between(first, end));
  }

  describe(table: Table, box: Box): void {
    table.add(this.mean(box.first, box.end));
    table.add(ratio(this.likely.within(box), this.likely.total));
  }

  /** The box in which likely text most outweighs the rest. */
  bestOf(boxes: Box[]): Box {
    let best = boxes[0];
    for (let index = 1; index < boxes.length; index++)
      if (this.gainOf(boxes[index]) >= this.gainOf(best)) best = boxes[index];
    return best;
  }

  private gainOf(box: Box): f64 {
    return 2 * this.likely.within(box) - this.length.within(box);
  }
}

/** For each place, the nearest that is picked before and after it, or the page's edge. */
class Nearest {
  readonly before: Int32Array;
  readonly after: Int32Array;
  private last: i32 = -1;

  constructor(count: i32) {
    this.before = new Int32Array(count);
    this.after = new Int32Array(count).fill(count);
  }

  /** In order of place. */
  add(place: i32, isPicked: boolean): void {
    this.before[place] = this.last;
    if (!isPicked) return;
    this.after.fill(place, Math.max(this.last, 0) as i32, place);
    this.last = place;
  }
}
