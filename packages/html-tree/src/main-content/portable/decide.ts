import { countMarked } from './features.js';
import { SMALL_PAGE } from './judge.js';
import type { f64, i32 } from './numbers.js';
import { type Block, type Box, Claim, Kind, Mark, type Page } from './page.js';
import { Sums } from './table.js';

const BESIDE_BODY: i32 =
  Mark.Navigation |
  Mark.Footer |
  Mark.Dialog |
  Mark.Menu |
  Mark.Comments |
  Mark.Related |
  Mark.Promotion |
  Mark.Byline |
  Mark.Caption;
const FURNITURE: i32 =
  BESIDE_BODY | Mark.Header | Mark.Aside | Mark.Sidebar | Mark.Form | Mark.Button;

/** Marks with 1 the blocks that are main content, among them the headline. */
export function decide(page: Page, chances: Float64Array): Uint8Array {
  const blocks = page.blocks;
  const kept = new Uint8Array(blocks.length);
  const links = new Sums();
  for (let place = 0; place < blocks.length; place++) links.add(blocks[place].links);
  // With no links and nothing marked as furniture, a page is all content.
  if (links.total === 0 && countMarked(page.boxes, FURNITURE) === 0) return kept.fill(1);
  const least = bestExpectedF1(blocks, chances) / 2;
  for (let place = 0; place < kept.length; place++) if (chances[place] > least) kept[place] = 1;
  keepDoubtful(page, chances, kept);
  if (blocks.length <= SMALL_PAGE) keepPlain(page, links, kept);
  keepRefrains(blocks, kept);
  dropLeftovers(page, chances, kept);
  if (page.headline >= 0) kept[page.headline] = 0;
  if (!kept.includes(1)) kept.fill(1);
  if (page.headline >= 0) kept[page.headline] = 1;
  return kept;
}

const LEAST_KEPT_OF_BODY: f64 = 0.6;
const SHORTEST_PARAGRAPH: f64 = 70;
const LEAST_FOR_PARAGRAPH: f64 = 0.25;
const LEAST_FOR_LABEL: f64 = 0.3;

/**
 * A lost paragraph costs a reader more than a stray one. So within the body of the content, prose
 * gets the benefit of the doubt, as do the headings and labels that lead into what is kept.
 */
function keepDoubtful(page: Page, chances: Float64Array, kept: Uint8Array): void {
  const length = new Sums();
  const keptLength = new Sums();
  for (let place = 0; place < kept.length; place++) {
    length.add(page.blocks[place].length);
    keptLength.add(kept[place] ? page.blocks[place].length : 0);
  }
  const isInBody = new Uint8Array(page.boxes.length);
  for (let index = 0; index < isInBody.length; index++) {
    const box = page.boxes[index];
    const least = Math.max(keptLength.total / 2, LEAST_KEPT_OF_BODY * length.within(box));
    if (keptLength.within(box) >= least) isInBody[index] = 1;
    else if (!(box.marks & BESIDE_BODY)) isInBody[index] = isInBody[box.outer().index];
  }
  for (let place = kept.length - 1; place >= 0; place--) {
    const block = page.blocks[place];
    if (kept[place] || !isInBody[block.box.index]) continue;
    const leadsKept = place + 1 < kept.length && kept[place + 1] === 1;
    if (block.length - block.linked >= SHORTEST_PARAGRAPH) {
      if (chances[place] > LEAST_FOR_PARAGRAPH) kept[place] = 1;
    } else if (leadsKept && (keptLength.between(0, place) > 0 || block.level > 0)) {
      if (chances[place] > LEAST_FOR_LABEL) kept[place] = 1;
    }
  }
}

/**
 * A small page gives the model little to go on. There, unmarked paragraphs are kept, with what shares
 * a box without links with them, the rows that look like kept ones, and the blocks in between.
 */
function keepPlain(page: Page, links: Sums, kept: Uint8Array): void {
  const blocks = page.blocks;
  const keptProse = new Sums();
  for (let place = 0; place < blocks.length; place++) {
    const block = blocks[place];
    const isParagraph =
      block.length >= SHORTEST_PARAGRAPH && (block.kind === Kind.Paragraph || block.links === 0);
    if (isPlain(block) && (isParagraph || block.kind === Kind.Listing)) kept[place] = 1;
    keptProse.add(kept[place] ? block.prose : 0);
  }
  for (let index = 0; index < page.boxes.length; index++) {
    const box = page.boxes[index];
    if (links.within(box) === 0 && keptProse.within(box) > 0)
      keepPlainBetween(blocks, box.first, box.end, kept);
  }
  const keptRows = new Set<i32>();
  for (let place = 0; place < blocks.length; place++) {
    const kind = blocks[place].kind;
    if (kept[place] && (kind === Kind.Row || kind === Kind.Item))
      keptRows.add(blocks[place].box.path);
  }
  for (let place = 0; place < blocks.length; place++)
    if (isPlain(blocks[place]) && keptRows.has(blocks[place].box.path)) kept[place] = 1;
  keepPlainBetween(blocks, kept.indexOf(1) + 1, kept.lastIndexOf(1), kept);
}

function keepPlainBetween(blocks: Block[], first: i32, end: i32, kept: Uint8Array): void {
  for (let place = first; place < end; place++) if (isPlain(blocks[place])) kept[place] = 1;
}

function isPlain(block: Block): boolean {
  let box = block.box;
  while (box.index > 0 && !(box.marks & FURNITURE)) box = box.outer();
  return box.index === 0 && block.linked < block.length / 2 && block.copyrights === 0;
}

/** A copy of a text is mostly for another size of screen, but not if it stands beside the first. */
function keepRefrains(blocks: Block[], kept: Uint8Array): void {
  const parents = new Map<i32, Box | null>();
  for (let place = 0; place < blocks.length; place++) {
    const block = blocks[place];
    if (block.kind !== Kind.Paragraph) continue;
    if (kept[place]) parents.set(block.hash, block.box.parent);
    else if (parents.has(block.hash) && parents.get(block.hash) === block.box.parent)
      kept[place] = 1;
  }
}

const MOST_BLOCKS_IN_CAPTION: i32 = 3;

/** An article's captions go, comments go altogether if unlikely, and so does a closing heading. */
function dropLeftovers(page: Page, chances: Float64Array, kept: Uint8Array): void {
  const count = kept.length;
  const isThread = (page.claims & Claim.Thread) !== 0;
  const isArticle = !isThread && (page.claims & Claim.Article) !== 0;
  const prose = new Sums();
  const likely = new Sums();
  for (let place = 0; place < count; place++) {
    prose.add(page.blocks[place].prose);
    likely.add(page.blocks[place].prose * chances[place]);
  }
  let commentsEnd = isThread ? count : 0;
  for (let index = 0; index < page.boxes.length; index++) {
    const box = page.boxes[index];
    const size = box.end - box.first;
    if (isArticle && box.marks & Mark.Caption && size <= MOST_BLOCKS_IN_CAPTION)
      kept.fill(0, box.first, box.end);
    if (!(box.marks & Mark.Comments) || box.first < commentsEnd) continue;
    commentsEnd = box.end;
    const isWholeDiscussion = size > 2 && prose.within(box) > prose.between(box.end, count);
    const followsContent = likely.between(0, box.first) > likely.within(box) / 2;
    if (isWholeDiscussion && followsContent && likely.within(box) < prose.within(box) / 2)
      kept.fill(0, box.first, box.end);
  }
  let last = count - 1;
  while (last >= 0 && (!kept[last] || page.blocks[last].level > 0)) last--;
  if (last >= 0) kept.fill(0, last + 1);
}

const STEPS: i32 = 50;

/** Keeping what is likelier than half of this is the best choice (Lipton and others, 2014). */
function bestExpectedF1(blocks: Block[], chances: Float64Array): f64 {
  const lengths = new Float64Array(STEPS + 1);
  const likely = new Float64Array(STEPS + 1);
  let wanted: f64 = 0;
  for (let place = 0; place < chances.length; place++) {
    const step = Math.round(chances[place] * STEPS) as i32;
    lengths[step] += blocks[place].length;
    likely[step] += blocks[place].length * chances[place];
    wanted += blocks[place].length * chances[place];
  }
  let best: f64 = 0;
  let given: f64 = 0;
  let right: f64 = 0;
  for (let step = STEPS; step >= 0; step--) {
    given += lengths[step];
    right += likely[step];
    if (right > 0) best = Math.max(best, (2 * right) / (given + wanted));
  }
  return best;
}
