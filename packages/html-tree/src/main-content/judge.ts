import { addContext, HOPELESS } from './context.js';
import { describeBlocks } from './features.js';
import { chanceOf, type Forest } from './forest.js';
import { Measures } from './measures.js';
import { addNameScores, type Names } from './names.js';
import type { Outline } from './outline.js';

export interface Model {
  readonly names: Names;
  readonly first: Forest;
  /** Also sees what the first made of the other blocks. */
  readonly second: Forest;
  /** Takes the place of both on a page of a few blocks. */
  readonly small: Forest;
}

export const SMALL_PAGE = 16;
/** The two passes err differently, so the first keeps a say. */
const SECOND_SHARE = 0.75;

/** For each block, the chance that it is main content. */
export function judgeBlocks(
  outline: Outline,
  { names, first, second, small }: Model,
): Float32Array {
  const chances = new Float32Array(outline.blocks.length);
  if (chances.length === 0) return chances;
  const measures = new Measures(outline);
  const table = describeBlocks(outline, measures);
  addNameScores(table, outline, measures, names);
  if (chances.length <= SMALL_PAGE) return chances.map((_, row) => chanceOf(small, table, row));
  for (let row = 0; row < chances.length; row++) chances[row] = chanceOf(first, table, row);
  addContext(table, outline, measures, chances);
  for (let row = 0; row < chances.length; row++) {
    if (chances[row] >= HOPELESS)
      chances[row] += SECOND_SHARE * (chanceOf(second, table, row) - chances[row]);
  }
  return chances;
}
