import { addContext, HOPELESS } from './context.js';
import { describeBlocks } from './features.js';
import type { Forest, RowJudge } from './forest.js';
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
  judge: RowJudge,
): Float64Array {
  const measures = new Measures(page);
  const table = describeBlocks(page, measures);
  addNameScores(table, page, measures, weights);
  const all: i32[] = [];
  for (let row = 0; row < page.blocks.length; row++) all.push(row);
  const chances = judge(first, table, all);
  const hopeful: i32[] = [];
  for (let row = 0; row < chances.length; row++) {
    chances[row] = Math.fround(chances[row]);
    if (chances[row] >= HOPELESS) hopeful.push(row);
  }
  if (chances.length <= SMALL_PAGE) return chances;
  addContext(table, page, measures, chances);
  const seconds = judge(second, table, hopeful);
  for (let i = 0; i < hopeful.length; i++) {
    const own = chances[hopeful[i]];
    chances[hopeful[i]] = Math.fround(own + SECOND_SHARE * (seconds[i] - own));
  }
  return chances;
}
