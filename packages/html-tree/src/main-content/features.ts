import type { TextNode } from '../tree.js';
import { type Block, headingLevel, proseOf, textOfBlock } from './blocks.js';
import { MARKS } from './marks.js';
import { groupAround, holds, type Measures, meetingBoxes } from './measures.js';
import { NAME_COLUMNS } from './names.js';
import type { Box, Outline } from './outline.js';
import { ratio, Table } from './table.js';

// No feature reads a word of the text. After any change here, train the model again.

const CLAIMS = [
  /Article|BlogPosting|og:article/,
  /type:Product|og:product/,
  /Forum|QAPage/,
  /ItemList|CollectionPage/,
];
const KINDS = ['button', 'div', 'li', 'dt', 'dd', 'td', 'tr', 'summary', 'p', 'blockquote', 'pre'];

/** The first columns are for `addNameScores`, and the last for `addContext`. */
const BOX_COLUMNS = 9;
export const OWN_COLUMNS = NAME_COLUMNS + MARKS.length + 5 * BOX_COLUMNS + 81;
export const COLUMNS = OWN_COLUMNS + 36;

/** A row for each block, of what can be told before any block is judged. */
export function describeBlocks(outline: Outline, measures: Measures): Table {
  const { blocks, boxes, boxOf, headline } = outline;
  const { length, linked, prose, core, density, sameText, samePath } = measures;
  const table = new Table(blocks.length, COLUMNS);
  const page = describePage(outline, measures);
  const marks = describeMarks(boxes, measures);
  const described = describeBoxes(boxes, measures);
  const copies = sameText.sum(() => 1);
  const pathCounts = samePath.sum(() => 1);
  const pathLengths = samePath.sum((place) => blocks[place].length);
  const pathLinked = samePath.sum((place) => blocks[place].linked);
  const pathProse = samePath.sum((place) => proseOf(blocks[place]));
  const pathCopies = samePath.sum((place) => Number(copies[place] > 1));
  const twinProse = measures.twins.sum((index) => prose.in(boxes[index]));
  const withHeadline = meetingBoxes(boxes, headline);
  const withCore = meetingBoxes(boxes, core.first);
  const summary = findSummary(outline);
  let heading = -1;

  for (let place = 0; place < blocks.length; place++) {
    const block = blocks[place];
    const box = boxOf[place];
    const group = groupAround(box);
    const outer = group.parent ?? group;
    const item = measures.items[box.index];
    table.moveTo(place, NAME_COLUMNS);
    table.addRow(page, 0);
    table.addRow(marks, box.index);
    table.addRow(described, group.index);
    table.addRow(described, outer.index);
    table.addRow(described, (outer.parent ?? outer).index);
    table.addRow(described, measures.regions[box.index].index);
    table.addRow(described, item?.index ?? boxes.length);
    table.add(item ? ratio(twinProse[item.index], prose.total) : -1);
    table.add(item ? measures.twins.firstLike(item.index) === item.index : -1);

    table.add(block.length);
    table.add(block.length - block.linked);
    table.add(ratio(block.linked, block.length));
    table.add(ratio(block.linkedWithinPage, block.length));
    table.add(ratio(block.bold, block.length));
    table.add(ratio(block.italic, block.length));
    table.add(ratio(block.code, block.length));
    table.add(ratio(block.digits, block.length));
    table.add(ratio(block.commas, block.length));
    table.add(block.links);
    table.add(block.stops);
    table.add(block.separators);
    table.add(block.currencies);
    table.add(block.copyrights);
    table.add(block.lastSign);
    table.add(block.pictures);
    table.add(block.fields);
    table.add(KINDS.indexOf(block.name));
    table.add(headingLevel(block));
    table.add(box.depth);
    table.add(isDeclared(outline, block));
    table.add(measures.trust[box.index]);
    table.add(place > headline ? measures.headings.between(headline + 1, place) : -1);

    table.add(copies[place]);
    table.add(place - sameText.firstLike(place));
    table.add(pathCounts[place]);
    table.add(pathLengths[place] / pathCounts[place]);
    table.add(ratio(pathLinked[place], pathLengths[place]));
    table.add(ratio(pathProse[place], prose.total));
    table.add(pathCopies[place] / pathCounts[place]);

    table.add(place / blocks.length);
    table.add(blocks.length - place);
    table.add(ratio(prose.between(0, place), prose.total));
    table.add(ratio(prose.between(place + 1, blocks.length), prose.total));
    table.add(place - group.first);
    table.add(group.end - place);
    table.add(headline < 0 ? 1e4 : place - headline);
    table.add(prose.between(headline + 1, place));
    table.add(measures.proseShare(withHeadline[box.index]));
    table.add(box.depth - withHeadline[box.index].depth);
    table.add(summary < 0 ? 1e4 : place - summary);
    table.add(
      holds(core, place) ? 0 : place < core.first ? place - core.first : place + 1 - core.end,
    );
    table.add(core.depth - withCore[box.index].depth);
    table.add(box.depth - withCore[box.index].depth);
    table.add(Math.max(density[group.index], density[outer.index]));
    table.add(heading < 0 ? 1e4 : place - heading);
    table.add(heading < 0 ? 0 : headingLevel(blocks[heading]));
    if (headingLevel(block) > 0) heading = place;

    for (let side = -1; side <= 1; side += 2) {
      const next = blocks[place + side];
      table.add(next ? next.length : 0);
      table.add(next ? ratio(next.linked, next.length) : -1);
      table.add(next ? headingLevel(next) : 0);
      const first = side < 0 ? place - 5 : place + 1;
      table.add(prose.between(first, first + 5));
      table.add(ratio(linked.between(first, first + 5), length.between(first, first + 5)));
    }
    table.add(measures.pictures.between(place + 1, place + 2));
    table.add(measures.fields.between(place + 1, place + 4));
  }
  return table;
}

function describePage({ blocks, boxes, boxOf, claims }: Outline, measures: Measures): Table {
  const table = new Table(1, 16 + CLAIMS.length);
  const marked = (mark: (typeof MARKS)[number]): Box[] => {
    const mask = 1 << MARKS.indexOf(mark);
    return boxes.filter((box) => box.marks & mask);
  };
  const mostProse = (some: Box[]): number =>
    some.reduce((most, box) => Math.max(most, measures.proseShare(box)), -1);
  for (const claim of CLAIMS) table.add(claim.test(claims.join()));
  table.add(blocks.length);
  table.add(measures.prose.total);
  table.add(measures.linkedShare(boxes[0]));
  table.add(measures.prices.total);
  table.add(measures.proseShare(measures.core));
  table.add(measures.prose.in(measures.core));
  for (const mark of ['main', 'article', 'body', 'comments'] as const)
    table.add(mostProse(marked(mark)));
  const proseWhere = (test: (box: Box) => unknown): number =>
    blocks.reduce((sum, block, place) => (test(boxOf[place]) ? sum + proseOf(block) : sum), 0);
  const plainProse = proseWhere(({ index }) => measures.trust[index] === 1);
  table.add(
    ratio(
      blocks.reduce((sum, { code }) => sum + code, 0),
      measures.length.total,
    ),
  );
  table.add(plainProse);
  table.add(ratio(plainProse, measures.prose.total));
  table.add(
    ratio(
      proseWhere(({ index }) => measures.items[index]),
      measures.prose.total,
    ),
  );
  table.add(marked('post').length / blocks.length);
  table.add(marked('product').length / blocks.length);
  return table;
}

/** For each mark, the share of the page's text in the nearest box around that has it. */
function describeMarks(boxes: readonly Box[], { length }: Measures): Table {
  const table = new Table(boxes.length, MARKS.length);
  for (const box of boxes) {
    table.moveTo(box.index);
    if (box.parent) table.addRow(table, box.parent.index);
    for (let left = box.marks; left !== 0; left &= left - 1) {
      table.moveTo(box.index, 31 - Math.clz32(left & -left));
      table.add(ratio(length.in(box), length.total));
    }
  }
  return table;
}

/** The last row is empty, and stands for no box. */
function describeBoxes(boxes: readonly Box[], measures: Measures): Table {
  const table = new Table(boxes.length + 1, BOX_COLUMNS);
  for (const box of boxes) {
    const blocks = box.end - box.first;
    if (blocks === 1) continue;
    table.moveTo(box.index);
    table.add(blocks);
    table.add(measures.length.in(box) / blocks);
    table.add(measures.linkedShare(box));
    table.add(measures.proseShare(box));
    table.add(measures.pictures.in(box) / blocks);
    table.add(measures.headings.in(box) / blocks);
    table.add(measures.prices.in(box) / blocks);
    table.add(measures.fields.in(box));
    table.add(measures.twinCounts[box.index]);
  }
  return table;
}

const DECLARED_OPENING = 24;

/** Whether the page's JSON-LD repeats the block, as it does a product's description or an answer. */
function isDeclared({ tree, linkedData }: Outline, { texts, length }: Block): boolean {
  if (linkedData === '' || length < DECLARED_OPENING) return false;
  const opening = (tree.nodes[texts[0]] as TextNode).text.trim().slice(0, DECLARED_OPENING);
  return opening.length === DECLARED_OPENING && linkedData.includes(opening);
}

const SUMMARY_OPENING = 30;

/** The block that begins as the page's description does, or -1. */
function findSummary({ tree, blocks, meta }: Outline): number {
  const description = meta.get('og:description') ?? meta.get('description') ?? '';
  const opening = description.trim().slice(0, SUMMARY_OPENING);
  if (opening.length < SUMMARY_OPENING) return -1;
  return blocks.findIndex(({ length, texts }, place) => {
    if (length < SUMMARY_OPENING) return false;
    const { text } = tree.nodes[texts[0]] as TextNode;
    return (
      text.trimStart()[0] === opening[0] && textOfBlock(tree, blocks[place]).startsWith(opening)
    );
  });
}
