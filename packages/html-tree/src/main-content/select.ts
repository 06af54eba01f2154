import { type Block, headingLevel, proseOf } from './blocks.js';
import { judgeBlocks, type Model } from './judge.js';
import { maskOf } from './marks.js';
import { loadModel } from './model.js';
import type { Outline } from './outline.js';
import { Sums } from './table.js';
import saved from './trained.json' with { type: 'json' };

let trained: Model | undefined;

/** Marks with 1 the blocks that are main content, among them the headline. */
export function selectBlocks(outline: Outline, model?: Model): Uint8Array {
  trained ??= loadModel(saved);
  return decide(outline, judgeBlocks(outline, model ?? trained));
}

export function decide(outline: Outline, chances: Float32Array): Uint8Array {
  const least = bestExpectedF1(outline.blocks, chances) / 2;
  const kept = new Uint8Array(chances.length);
  for (let place = 0; place < kept.length; place++) kept[place] = Number(chances[place] > least);
  keepDoubtful(outline, chances, kept);
  dropLeftovers(outline, kept);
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

const COMMENTS = maskOf('comments');

/** Comments that are mostly dropped go altogether, and so does a heading with nothing after it. */
function dropLeftovers({ blocks, boxes }: Outline, kept: Uint8Array): void {
  const prose = new Sums(blocks, proseOf);
  const keptProse = new Sums(blocks, (block, place) => proseOf(block) * kept[place]);
  let seenEnd = 0;
  for (const box of boxes) {
    if (!(box.marks & COMMENTS) || box.first < seenEnd) continue;
    seenEnd = box.end;
    const inside = keptProse.in(box);
    const followsContent = keptProse.between(0, box.first) > inside / 2;
    if (followsContent && inside < prose.in(box) / 2) kept.fill(0, box.first, box.end);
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
