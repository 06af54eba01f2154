import type { Measures } from './measures.js';
import type { Box, Outline } from './outline.js';
import { Table } from './table.js';

/** What has been learned of tags, roles and the parts of class names. */
export interface Names {
  /** Each word's row in the weights. */
  readonly rows: ReadonlyMap<string, number>;
  /**
   * A row has what the word adds to the log-odds that the blocks inside are content, and then to
   * those that the page is of each of the kinds.
   */
  readonly weights: Float32Array;
}

export const PAGE_KINDS = 6;
export const WEIGHTS_PER_NAME = 1 + PAGE_KINDS;
const BOX_COLUMNS = 4;
export const NAME_COLUMNS = BOX_COLUMNS + PAGE_KINDS;

/** A box that holds most of the page says little about its parts, whatever it is called. */
export function tellsApart(box: Box, { length }: Measures): boolean {
  return length.in(box) < 0.85 * length.total;
}

/** Fills in the first columns of each block's row. */
export function addNameScores(
  table: Table,
  { boxes, boxOf, claims }: Outline,
  measures: Measures,
  { rows, weights }: Names,
): void {
  const used = new Set<number>();
  const known = new Map<readonly string[], number>();
  function scoreOf(words: readonly string[]): number {
    let score = known.get(words);
    if (score !== undefined) return score;
    score = 0;
    for (const word of words) {
      const row = rows.get(word);
      if (row === undefined) continue;
      used.add(row);
      score += weights[row * WEIGHTS_PER_NAME];
    }
    known.set(words, score);
    return score;
  }

  const scores = new Table(boxes.length, BOX_COLUMNS);
  const { cells } = scores;
  for (const box of boxes) {
    let own = 0;
    for (const words of box.words) own += scoreOf(words);
    if (!box.parent || !tellsApart(box, measures)) continue;
    const outer = box.parent.index * BOX_COLUMNS;
    scores.moveTo(box.index);
    scores.add(cells[outer] + own);
    scores.add(Math.min(cells[outer + 1], own));
    scores.add(Math.max(cells[outer + 2], own));
    scores.add(own);
  }
  scoreOf(claims);
  const kinds = new Table(1, PAGE_KINDS);
  for (let kind = 1; kind <= PAGE_KINDS; kind++) {
    let sum = 0;
    for (const row of used) sum += weights[row * WEIGHTS_PER_NAME + kind];
    kinds.add(sum / Math.sqrt(used.size + 1));
  }
  for (let place = 0; place < boxOf.length; place++) {
    table.moveTo(place);
    table.addRow(scores, boxOf[place].index);
    table.addRow(kinds, 0);
  }
}
