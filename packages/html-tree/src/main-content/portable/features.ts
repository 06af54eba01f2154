import type { Measures } from './measures.js';
import { NAME_COLUMNS } from './names.js';
import type { f64, i32 } from './numbers.js';
import {
  type Block,
  type Box,
  CLAIM_COUNT,
  MARK_COUNT,
  Mark,
  meetingBoxes,
  type Page,
} from './page.js';
import { GroupSums, ratio, Table } from './table.js';

// No feature reads a word of the text. After any change here, train the model again.

/** The first columns are for `addNameScores`, and the last for `addContext`. */
const BOX_COLUMNS: i32 = 9;
export const OWN_COLUMNS: i32 = NAME_COLUMNS + MARK_COUNT + 5 * BOX_COLUMNS + 81;
export const COLUMNS: i32 = OWN_COLUMNS + 36;
/** The distance to what is not there. */
const FAR: i32 = 10_000;

/** A row for each block, of what can be told before any block is judged. */
export function describeBlocks(page: Page, measures: Measures): Table {
  const blocks = page.blocks;
  const boxes = page.boxes;
  const headline = page.headline;
  const prose = measures.prose;
  const core = measures.core;
  const table = new Table(blocks.length, COLUMNS);
  const whole = describePage(page, measures);
  const marks = describeMarks(boxes, measures);
  const described = describeBoxes(boxes, measures);
  const likes = describeLikes(blocks, measures);
  const twinProse = new GroupSums(measures.twins);
  for (let index = 0; index < boxes.length; index++) twinProse.add(prose.within(boxes[index]));
  const withHeadline = meetingBoxes(boxes, headline);
  const withCore = meetingBoxes(boxes, core.first);
  let heading = -1;

  for (let place = 0; place < blocks.length; place++) {
    const block = blocks[place];
    const box = block.box;
    const group = box.group();
    const outer = group.outer();
    const item = measures.items[box.index];
    table.moveTo(place, NAME_COLUMNS);
    table.addRow(whole, 0);
    table.addRow(marks, box.index);
    table.addRow(described, group.index);
    table.addRow(described, outer.index);
    table.addRow(described, outer.outer().index);
    table.addRow(described, measures.regions[box.index].index);
    table.addRow(described, item < 0 ? boxes.length : item);
    table.add(item < 0 ? -1 : ratio(twinProse.at(item), prose.total));
    table.add(item < 0 ? -1 : measures.twins.firstLike[item] === item ? 1 : 0);

    describeBlock(table, block);
    table.add(measures.trust[box.index]);
    table.add(place > headline ? measures.headings.between(headline + 1, place) : -1);
    table.addRow(likes, place);

    table.add(ratio(place, blocks.length));
    table.add(blocks.length - place);
    table.add(ratio(prose.between(0, place), prose.total));
    table.add(ratio(prose.between(place + 1, blocks.length), prose.total));
    table.add(place - group.first);
    table.add(group.end - place);
    table.add(headline < 0 ? FAR : place - headline);
    table.add(prose.between(headline + 1, place));
    table.add(measures.proseShare(withHeadline[box.index]));
    table.add(box.depth - withHeadline[box.index].depth);
    table.add(page.summary < 0 ? FAR : place - page.summary);
    table.add(core.distanceTo(place));
    table.add(core.depth - withCore[box.index].depth);
    table.add(box.depth - withCore[box.index].depth);
    table.add(Math.max(measures.density[group.index], measures.density[outer.index]));
    table.add(heading < 0 ? FAR : place - heading);
    table.add(heading < 0 ? 0 : blocks[heading].level);
    if (block.level > 0) heading = place;

    describeSide(table, place > 0 ? blocks[place - 1] : null, place - 5, measures);
    describeSide(table, place + 1 < blocks.length ? blocks[place + 1] : null, place + 1, measures);
    table.add(measures.pictures.between(place + 1, place + 2));
    table.add(measures.fields.between(place + 1, place + 4));
  }
  return table;
}

function describeBlock(table: Table, block: Block): void {
  const length = block.length;
  table.add(length);
  table.add(length - block.linked);
  table.add(ratio(block.linked, length));
  table.add(ratio(block.linkedWithinPage, length));
  table.add(ratio(block.bold, length));
  table.add(ratio(block.italic, length));
  table.add(ratio(block.code, length));
  table.add(ratio(block.digits, length));
  table.add(ratio(block.commas, length));
  table.add(block.links);
  table.add(block.stops);
  table.add(block.separators);
  table.add(block.currencies);
  table.add(block.copyrights);
  table.add(block.lastSign);
  table.add(block.pictures);
  table.add(block.fields);
  table.add(block.kind);
  table.add(block.level);
  table.add(block.box.depth);
  table.add(block.declared);
}

/** The next block on one side, and the five from `first` on. */
function describeSide(table: Table, next: Block | null, first: i32, measures: Measures): void {
  const end = first + 5;
  table.add(next ? next.length : 0);
  table.add(next ? ratio(next.linked, next.length) : -1);
  table.add(next ? next.level : 0);
  table.add(measures.prose.between(first, end));
  table.add(ratio(measures.linked.between(first, end), measures.length.between(first, end)));
}

/** For each block, the others that have its text, and those that have its path. */
function describeLikes(blocks: Block[], measures: Measures): Table {
  const copies = new GroupSums(measures.sameText);
  const counts = new GroupSums(measures.samePath);
  const lengths = new GroupSums(measures.samePath);
  const linked = new GroupSums(measures.samePath);
  const prose = new GroupSums(measures.samePath);
  const copied = new GroupSums(measures.samePath);
  for (let place = 0; place < blocks.length; place++) copies.add(1);
  for (let place = 0; place < blocks.length; place++) {
    counts.add(1);
    lengths.add(blocks[place].length);
    linked.add(blocks[place].linked);
    prose.add(blocks[place].prose);
    copied.add(copies.at(place) > 1 ? 1 : 0);
  }
  const table = new Table(blocks.length, 7);
  for (let place = 0; place < blocks.length; place++) {
    table.add(copies.at(place));
    table.add(place - measures.sameText.firstLike[place]);
    table.add(counts.at(place));
    table.add(lengths.at(place) / counts.at(place));
    table.add(ratio(linked.at(place), lengths.at(place)));
    table.add(ratio(prose.at(place), measures.prose.total));
    table.add(copied.at(place) / counts.at(place));
  }
  return table;
}

function describePage(page: Page, measures: Measures): Table {
  const blocks = page.blocks;
  const prose = measures.prose;
  let code: f64 = 0;
  let plainProse: f64 = 0;
  let proseInItems: f64 = 0;
  for (let place = 0; place < blocks.length; place++) {
    const block = blocks[place];
    code += block.code;
    if (measures.trust[block.box.index] === 1) plainProse += block.prose;
    if (measures.items[block.box.index] >= 0) proseInItems += block.prose;
  }
  const table = new Table(1, 16 + CLAIM_COUNT);
  for (let claim = 0; claim < CLAIM_COUNT; claim++) table.add((page.claims >> claim) & 1);
  table.add(blocks.length);
  table.add(prose.total);
  table.add(measures.linkedShare(page.boxes[0]));
  table.add(measures.prices.total);
  table.add(measures.proseShare(measures.core));
  table.add(prose.within(measures.core));
  table.add(mostProse(page.boxes, Mark.Main, measures));
  table.add(mostProse(page.boxes, Mark.Article, measures));
  table.add(mostProse(page.boxes, Mark.Body, measures));
  table.add(mostProse(page.boxes, Mark.Comments, measures));
  table.add(ratio(code, measures.length.total));
  table.add(plainProse);
  table.add(ratio(plainProse, prose.total));
  table.add(ratio(proseInItems, prose.total));
  table.add(ratio(countMarked(page.boxes, Mark.Post), blocks.length));
  table.add(ratio(countMarked(page.boxes, Mark.Product), blocks.length));
  return table;
}

function mostProse(boxes: Box[], mark: Mark, measures: Measures): f64 {
  let most: f64 = -1;
  for (let index = 0; index < boxes.length; index++)
    if (boxes[index].marks & mark) most = Math.max(most, measures.proseShare(boxes[index]));
  return most;
}

export function countMarked(boxes: Box[], marks: i32): i32 {
  let count = 0;
  for (let index = 0; index < boxes.length; index++) if (boxes[index].marks & marks) count++;
  return count;
}

/** For each mark, the share of the page's text in the nearest box around that has it. */
function describeMarks(boxes: Box[], measures: Measures): Table {
  const table = new Table(boxes.length, MARK_COUNT);
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    const share = ratio(measures.length.within(box), measures.length.total);
    for (let mark = 0; mark < MARK_COUNT; mark++)
      table.add((box.marks >> mark) & 1 ? share : table.get(box.outer().index, mark));
  }
  return table;
}

/** The last row is empty, and stands for no box. */
function describeBoxes(boxes: Box[], measures: Measures): Table {
  const table = new Table(boxes.length + 1, BOX_COLUMNS);
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    const blocks: f64 = box.end - box.first;
    if (blocks === 1) continue;
    table.moveTo(index);
    table.add(blocks);
    table.add(measures.length.within(box) / blocks);
    table.add(measures.linkedShare(box));
    table.add(measures.proseShare(box));
    table.add(measures.pictures.within(box) / blocks);
    table.add(measures.headings.within(box) / blocks);
    table.add(measures.prices.within(box) / blocks);
    table.add(measures.fields.within(box));
    table.add(measures.twinCounts.at(index));
  }
  return table;
}
