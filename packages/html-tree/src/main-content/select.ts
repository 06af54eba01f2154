import { type Block, headingLevel, proseOf } from './blocks.js';
import { judgeBlocks, type Model, SMALL_PAGE } from './judge.js';
import { maskOf } from './marks.js';
import { loadModel } from './model.js';
import type { Box, Outline } from './outline.js';
import { Sums } from './table.js';
import saved from './trained.json' with { type: 'json' };

let trained: Model | undefined;

/** Marks with 1 the blocks that are main content, among them the headline. */
export function selectBlocks(outline: Outline, model?: Model): Uint8Array {
  trained ??= loadModel(saved);
  return decide(outline, judgeBlocks(outline, model ?? trained));
}

export function decide(outline: Outline, chances: Float32Array): Uint8Array {
  const { blocks, boxes } = outline;
  // With no links and nothing marked as furniture, a page is all content.
  if (
    blocks.every(({ links }) => links === 0) &&
    boxes.every(({ marks }) => !(marks & FURNITURE))
  ) {
    return new Uint8Array(blocks.length).fill(1);
  }
  const least = bestExpectedF1(outline.blocks, chances) / 2;
  const kept = new Uint8Array(chances.length);
  for (let place = 0; place < kept.length; place++) kept[place] = Number(chances[place] > least);
  keepDoubtful(outline, chances, kept);
  if (blocks.length <= SMALL_PAGE) keepPlain(outline, kept);
  keepRefrains(outline, kept);
  dropLeftovers(outline, chances, kept);
  kept[outline.headline] = 0;
  if (!kept.includes(1)) kept.fill(1);
  kept[outline.headline] = 1;
  return kept;
}

const BESIDE_BODY = maskOf(
  'navigation',
  'footer',
  'dialog',
  'menu',
  'comments',
  'related',
  'promotion',
  'byline',
  'caption',
);
const LEAST_KEPT_OF_BODY = 0.6;
const SHORTEST_PARAGRAPH = 70;
const LEAST_FOR_PARAGRAPH = 0.25;
const LEAST_FOR_LABEL = 0.3;

/**
 * A lost paragraph costs a reader more than a stray one. So within the body of the content, prose
 * gets the benefit of the doubt, as do the headings and labels that lead into what is kept.
 */
function keepDoubtful(
  { blocks, boxes, boxOf }: Outline,
  chances: Float32Array,
  kept: Uint8Array,
): void {
  const length = new Sums(blocks, (block) => block.length);
  const keptLength = new Sums(blocks, (block, place) => block.length * kept[place]);
  const isInBody = new Uint8Array(boxes.length);
  for (const box of boxes) {
    const isBody =
      keptLength.in(box) >= Math.max(keptLength.total / 2, LEAST_KEPT_OF_BODY * length.in(box));
    isInBody[box.index] = Number(
      isBody ||
        (box.parent !== null && isInBody[box.parent.index] === 1 && !(box.marks & BESIDE_BODY)),
    );
  }
  for (let place = blocks.length - 1; place >= 0; place--) {
    if (kept[place] || !isInBody[boxOf[place].index]) continue;
    const block = blocks[place];
    if (block.length - block.linked >= SHORTEST_PARAGRAPH)
      kept[place] = Number(chances[place] > LEAST_FOR_PARAGRAPH);
    else if (kept[place + 1] && (keptLength.between(0, place) > 0 || headingLevel(block) > 0))
      kept[place] = Number(chances[place] > LEAST_FOR_LABEL);
  }
}

const FURNITURE = BESIDE_BODY | maskOf('header', 'aside', 'sidebar', 'form', 'button');

/**
 * A small page gives the model little to go on. There, unmarked paragraphs are kept, with what shares
 * a box without links with them, the rows that look like kept ones, and the blocks in between.
 */
function keepPlain({ blocks, boxes, boxOf }: Outline, kept: Uint8Array): void {
  const isPlain = blocks.map(({ length, linked, copyrights }, place) => {
    let box = boxOf[place];
    while (box.parent && !(box.marks & FURNITURE)) box = box.parent;
    return !box.parent && linked < length / 2 && copyrights === 0;
  });
  for (const [place, { name, length, links }] of blocks.entries()) {
    const isParagraph = length >= SHORTEST_PARAGRAPH && (name === 'p' || links === 0);
    if (isPlain[place] && (isParagraph || name === 'pre')) kept[place] = 1;
  }
  const links = new Sums(blocks, (block) => block.links);
  const keptProse = new Sums(blocks, (block, place) => proseOf(block) * kept[place]);
  for (const box of boxes) {
    if (links.in(box) > 0 || keptProse.in(box) === 0) continue;
    for (let place = box.first; place < box.end; place++) kept[place] |= Number(isPlain[place]);
  }
  const isRow = (place: number): boolean => /^(?:tr|li)$/.test(blocks[place].name);
  const keptRows = new Set(
    boxOf.filter((_, place) => kept[place] && isRow(place)).map(({ path }) => path),
  );
  for (const [place, { path }] of boxOf.entries())
    if (isPlain[place] && keptRows.has(path)) kept[place] = 1;
  for (let place = kept.indexOf(1) + 1, last = kept.lastIndexOf(1); place < last; place++) {
    if (isPlain[place]) kept[place] = 1;
  }
}

/** A copy of a text is mostly for another size of screen, but not if it stands beside the first. */
function keepRefrains({ blocks, boxOf }: Outline, kept: Uint8Array): void {
  const parents = new Map<number, Box | null>();
  for (let place = 0; place < blocks.length; place++) {
    const { hash, name } = blocks[place];
    if (name !== 'p') continue;
    if (kept[place]) parents.set(hash, boxOf[place].parent);
    else if (parents.get(hash) === boxOf[place].parent) kept[place] = 1;
  }
}

const COMMENTS = maskOf('comments');

const CAPTION = maskOf('caption');
const MOST_BLOCKS_IN_CAPTION = 3;

/** An article's captions go, comments go altogether if unlikely, and so does a closing heading. */
function dropLeftovers(
  { blocks, boxes, claims }: Outline,
  chances: Float32Array,
  kept: Uint8Array,
): void {
  const isThread = claims.some((claim) => /Forum|QAPage/.test(claim));
  const isArticle =
    !isThread && claims.some((claim) => /Article|BlogPosting|og:article/.test(claim));
  const prose = new Sums(blocks, proseOf);
  const likely = new Sums(blocks, (block, place) => proseOf(block) * chances[place]);
  let commentsEnd = isThread ? blocks.length : 0;
  for (const box of boxes) {
    const { marks, first, end } = box;
    if (isArticle && marks & CAPTION && end - first <= MOST_BLOCKS_IN_CAPTION)
      kept.fill(0, first, end);
    if (!(marks & COMMENTS) || first < commentsEnd) continue;
    commentsEnd = end;
    const isWholeDiscussion = end - first > 2 && prose.in(box) > prose.between(end, blocks.length);
    const followsContent = likely.between(0, first) > likely.in(box) / 2;
    if (isWholeDiscussion && followsContent && likely.in(box) < prose.in(box) / 2)
      kept.fill(0, first, end);
  }
  const last = blocks.findLastIndex((block, place) => kept[place] && headingLevel(block) === 0);
  if (last !== -1) kept.fill(0, last + 1);
}

const STEPS = 50;

/** Keeping what is likelier than half of this is the best choice (Lipton and others, 2014). */
function bestExpectedF1(blocks: readonly Block[], chances: Float32Array): number {
  const lengths = new Float64Array(STEPS + 1);
  const likely = new Float64Array(STEPS + 1);
  let wanted = 0;
  for (let place = 0; place < chances.length; place++) {
    const step = Math.round(chances[place] * STEPS);
    lengths[step] += blocks[place].length;
    likely[step] += blocks[place].length * chances[place];
    wanted += blocks[place].length * chances[place];
  }
  let best = 0;
  for (let step = STEPS, given = 0, right = 0; step >= 0; step--) {
    given += lengths[step];
    right += likely[step];
    if (right > 0) best = Math.max(best, (2 * right) / (given + wanted));
  }
  return best;
}
