import type { Measures } from './measures.js';
import type { f64, i32 } from './numbers.js';
import type { Box, Page } from './page.js';
import { Table } from './table.js';

export const PAGE_KINDS: i32 = 6;
export const WEIGHTS_PER_NAME: i32 = 1 + PAGE_KINDS;
const BOX_COLUMNS: i32 = 4;
export const NAME_COLUMNS: i32 = BOX_COLUMNS + PAGE_KINDS;

/** A box that holds most of the page says little about its parts, whatever it is called. */
export function tellsApart(box: Box, measures: Measures): boolean {
  return measures.length.within(box) < 0.85 * measures.length.total;
}

/** Fills in the first columns of each block's row, from the weights of the model's names. */
export function addNameScores(
  table: Table,
  page: Page,
  measures: Measures,
  weights: Float32Array,
): void {
  const names = new NameScorer(weights);
  const scores = new Table(page.boxes.length, BOX_COLUMNS);
  for (let index = 0; index < page.boxes.length; index++) {
    const box = page.boxes[index];
    const own = names.score(box.names);
    if (index === 0 || !tellsApart(box, measures)) continue;
    const outer = box.outer().index;
    scores.moveTo(index);
    scores.add(scores.get(outer, 0) + own);
    scores.add(Math.min(scores.get(outer, 1), own));
    scores.add(Math.max(scores.get(outer, 2), own));
    scores.add(own);
  }
  names.score(page.names);
  const kinds = names.describeKinds();
  for (let place = 0; place < page.blocks.length; place++) {
    table.moveTo(place);
    table.addRow(scores, page.blocks[place].box.index);
    table.addRow(kinds, 0);
  }
}

class NameScorer {
  private readonly weights: Float32Array;
  private readonly isUsed: Uint8Array;
  private readonly used: i32[] = [];

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.isUsed = new Uint8Array(weights.length / WEIGHTS_PER_NAME);
  }

  score(rows: Int32Array): f64 {
    let score: f64 = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (!this.isUsed[row]) this.used.push(row);
      this.isUsed[row] = 1;
      score += this.weights[row * WEIGHTS_PER_NAME];
    }
    return score;
  }

  /** By all the names that were scored, each counted once. */
  describeKinds(): Table {
    const used = this.used;
    const kinds = new Table(1, PAGE_KINDS);
    for (let kind = 1; kind <= PAGE_KINDS; kind++) {
      let sum: f64 = 0;
      for (let i = 0; i < used.length; i++) sum += this.weights[used[i] * WEIGHTS_PER_NAME + kind];
      kinds.add(sum / Math.sqrt(used.length + 1));
    }
    return kinds;
  }
}
