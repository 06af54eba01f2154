import { headingLevel } from './blocks.js';
import { OWN_COLUMNS } from './features.js';
import { groupAround, holds, type Measures, meetingBoxes } from './measures.js';
import type { Box, Outline } from './outline.js';
import { ratio, Sums, type Table } from './table.js';

/** Below this chance, the first pass has the last word. */
export const HOPELESS = 0.02;

/** Fills in what the first pass made of each block's neighbours, containers and look-alikes. */
export function addContext(
  table: Table,
  { blocks, boxes, boxOf, headline }: Outline,
  measures: Measures,
  chances: Float32Array,
): void {
  const { length, samePath, sameText } = measures;
  const count = blocks.length;
  const likely = new Sums(blocks, (block, place) => block.length * chances[place]);
  const sure = new Sums(blocks, (block, place) => (chances[place] > 0.7 ? block.length : 0));
  const meanIn = (first: number, end: number): number =>
    ratio(likely.between(first, end), length.between(first, end));
  const gainOf = (box: Box): number => 2 * likely.in(box) - length.in(box);
  const best = boxes.reduce((most, box) => (gainOf(box) >= gainOf(most) ? box : most));
  const withBest = meetingBoxes(boxes, best.first);
  const pathLikely = samePath.sum((place) => blocks[place].length * chances[place]);
  const pathLengths = samePath.sum((place) => blocks[place].length);
  const textChances = sameText.sum((place) => chances[place]);
  const twinLikely = measures.twins.sum((index) => likely.in(boxes[index]));
  const twinLengths = measures.twins.sum((index) => length.in(boxes[index]));
  const isHeading = (place: number): boolean => headingLevel(blocks[place]) > 0;
  const isSure = (place: number): boolean => chances[place] > 0.7 && blocks[place].length > 40;
  const [lastHeading, nextHeading] = nearest(count, isHeading);
  const [lastSure, nextSure] = nearest(count, isSure);

  for (let place = 0; place < count; place++) {
    if (chances[place] < HOPELESS) continue;
    const box = boxOf[place];
    const item = measures.items[box.index];
    table.moveTo(place, OWN_COLUMNS);
    table.add(chances[place]);
    for (let step = 1; step <= 2; step++) {
      table.add(place >= step ? chances[place - step] : 0);
      table.add(place + step < count ? chances[place + step] : 0);
    }
    for (let reach = 4; reach <= 16; reach *= 4) {
      table.add(meanIn(place - reach, place));
      table.add(meanIn(place + 1, place + 1 + reach));
    }
    for (let level = 0, around = groupAround(box); level < 3; level++) {
      table.add(meanIn(around.first, around.end));
      table.add(ratio(likely.in(around), likely.total));
      around = around.parent ?? around;
    }
    const region = measures.regions[box.index];
    table.add(meanIn(region.first, region.end));
    table.add(ratio(likely.in(region), likely.total));
    table.add(item ? ratio(twinLikely[item.index], twinLengths[item.index]) : -1);
    table.add(ratio(pathLikely[place], pathLengths[place]));
    table.add(ratio(pathLikely[place], likely.total));
    table.add(textChances[place] - chances[place]);
    table.add(meanIn(isHeading(place) ? place : lastHeading[place], nextHeading[place]));
    table.add(lastHeading[place] < 0 ? -1 : chances[lastHeading[place]]);
    table.add(place - lastSure[place]);
    table.add(nextSure[place] - place);
    table.add(ratio(likely.between(0, place), likely.total));
    table.add(sure.between(0, place));
    table.add(sure.between(place + 1, count));
    table.add(place > headline ? meanIn(headline, place) : -1);
    table.add(
      holds(best, place) ? 0 : place < best.first ? place - best.first : place + 1 - best.end,
    );
    table.add(best.depth - withBest[box.index].depth);
    table.add(box.depth - withBest[box.index].depth);
    table.add(meanIn(best.first, best.end));
    table.add(ratio(likely.in(best), likely.total));
    table.add(likely.total);
    table.add(ratio(sure.total, likely.total));
  }
}

/** For each place, the nearest before and after it that passes the test, or the page's edge. */
export function nearest(count: number, test: (place: number) => boolean): [Int32Array, Int32Array] {
  const before = new Int32Array(count).fill(-1);
  const after = new Int32Array(count).fill(count);
  for (let i = 1; i < count; i++) before[i] = test(i - 1) ? i - 1 : before[i - 1];
  for (let i = count - 2; i >= 0; i--) after[i] = test(i + 1) ? i + 1 : after[i + 1];
  return [before, after];
}
