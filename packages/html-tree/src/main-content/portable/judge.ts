import { addContext, HOPELESS } from './context.js';
import { describeBlocks } from './features.js';
import { chanceOf, type Forest } from './forest.js';
import { Measures } from './measures.js';
import { addNameScores } from './names.js';
import type { f64, i32 } from './numbers.js';
import type { Page } from './page.js';

export const SMALL_PAGE: i32 = 16;
/** The two passes err differently, so the first keeps a say. */
const SECOND_SHARE: f64 = 0.75;

/** For each block, the chance that it is main content. A small page has no `second` pass. */
export function judgeBlocks(
  page: Page,
  weights: Float32Array,
  first: Forest,
  second: Forest,
): Float64Array {
  const chances = new Float64Array(page.blocks.length);
  const measures = new Measures(page);
  const table = describeBlocks(page, measures);
  addNameScores(table, page, measures, weights);
  for (let row = 0; row < chances.length; row++)
    chances[row] = Math.fround(chanceOf(first, table, row));
  if (chances.length <= SMALL_PAGE) return chances;
  addContext(table, page, measures, chances);
  for (let row = 0; row < chances.length; row++) {
    const own = chances[row];
    if (own >= HOPELESS)
      chances[row] = Math.fround(own + SECOND_SHARE * (chanceOf(second, table, row) - own));
  }
  return chances;
}
