import { type Forest, type Table, TREE_DEPTH } from '@weblode/html-tree/blocks';

/** A row of a table, the share of it that is content, and how much that matters. */
export interface Example {
  table: Table;
  row: number;
  target: number;
  weight: number;
}

export interface BoostOptions {
  /** How many of the tables' columns to use. */
  columns: number;
  trees: number;
  rate: number;
  random: () => number;
}

const LEAVES = 2 ** TREE_DEPTH;
const BINS = 32;
const ROWS_PER_TREE = 16_000;
const PAGE_SHARE = 0.85;
const COLUMN_SHARE = 0.35;
/** In units of a page's weight. It keeps a leaf from speaking for one page alone. */
const SMOOTHING = 1.5;

/** Keeps the upper 16 bits of a float, as the model's file does. */
export function shorten(value: number): number {
  const bits = new Uint32Array(Float32Array.of(value).buffer);
  bits[0] = (bits[0] + 0x8000) & 0xffff0000;
  return new Float32Array(bits.buffer)[0];
}

/**
 * Gradient boosting for logistic loss, on histograms (Friedman, 2001). Each tree sees some of the
 * columns and pages, and of those pages rows drawn by the size of their gradient.
 */
export function boost(examples: readonly Example[], options: BoostOptions): Forest {
  const { columns: width, trees, rate, random } = options;
  const count = examples.length;
  const cuts = Array.from({ length: width }, (_, column) => chooseCuts(examples, column));
  const bins = binAll(examples, cuts);
  const targets = Float32Array.from(examples, ({ target }) => target);
  const weights = Float32Array.from(examples, ({ weight }) => weight);
  const forest = {
    columns: new Uint8Array(trees * LEAVES),
    values: new Float32Array(trees * 2 * LEAVES),
  };
  const opensPage = Uint8Array.from(examples, ({ table }, i) =>
    Number(table !== examples[i - 1]?.table),
  );
  const odds = new Float32Array(count);
  const slopes = new Float32Array(2 * count);
  const sizes = new Float32Array(count);
  for (let tree = 0; tree < trees; tree++) {
    let total = 0;
    for (let i = 0, isDrawn = false; i < count; i++) {
      if (opensPage[i]) isDrawn = random() < PAGE_SHARE;
      sizes[i] = 0;
      if (!isDrawn) continue;
      const chance = 1 / (1 + Math.exp(-odds[i]));
      slopes[2 * i] = weights[i] * (targets[i] - chance);
      slopes[2 * i + 1] = weights[i] * chance * (1 - chance);
      sizes[i] = Math.abs(slopes[2 * i]) + slopes[2 * i + 1];
      total += sizes[i];
    }
    const rows: number[] = [];
    for (let i = 0, due = random(); i < count; i++) {
      const share = Math.min(1, (sizes[i] * ROWS_PER_TREE) / total);
      due -= share;
      if (due > 0) continue;
      due += 1;
      rows.push(i);
      slopes[2 * i] /= share;
      slopes[2 * i + 1] /= share;
    }
    const offered = Int32Array.from([...cuts.keys()].filter(() => random() < COLUMN_SHARE));
    const { columns, lastBins, leaves } = growTree({ bins, width, slopes, offered }, rows);
    const values = forest.values.subarray(tree * 2 * LEAVES);
    forest.columns.set(columns, tree * LEAVES);
    for (let node = 0; node < LEAVES; node++) {
      values[node] = cuts[columns[node]][lastBins[node]] ?? Number.POSITIVE_INFINITY;
      values[LEAVES + node] = shorten(rate * leaves[node]);
    }
    for (let i = 0; i < count; i++) {
      let node = 1;
      while (node < LEAVES)
        node = 2 * node + Number(bins[i * width + columns[node]] > lastBins[node]);
      odds[i] += values[node];
    }
  }
  return forest;
}

const ROWS_FOR_CUTS = 4000;

/** Quantiles of the values above the least, which is often most of a column. */
function chooseCuts(examples: readonly Example[], column: number): number[] {
  const step = Math.ceil(examples.length / ROWS_FOR_CUTS);
  const values = Float32Array.from({ length: Math.floor(examples.length / step) }, (_, i) => {
    const { table, row } = examples[i * step];
    return table.cells[row * table.width + column];
  }).sort();
  const from = values.lastIndexOf(values[0]);
  const quantile = (i: number): number =>
    values[from + Math.floor((i * (values.length - from)) / (BINS - 1))];
  return [...new Set(Array.from({ length: BINS - 1 }, (_, i) => shorten(quantile(i))))];
}

function binAll(examples: readonly Example[], cuts: readonly number[][]): Uint8Array {
  const width = cuts.length;
  const edges = new Float32Array(width * BINS).fill(Number.POSITIVE_INFINITY);
  for (const [column, own] of cuts.entries()) edges.set(own, column * BINS);
  const bins = new Uint8Array(examples.length * width);
  for (const [i, { table, row }] of examples.entries()) {
    for (let column = 0; column < width; column++) {
      const value = table.cells[row * table.width + column];
      let bin = 0;
      for (let step = BINS / 2; step > 0; step >>= 1) {
        bin += step * Number(value > edges[column * BINS + bin + step - 1]);
      }
      bins[i * width + column] = bin;
    }
  }
  return bins;
}

interface Sample {
  bins: Uint8Array;
  width: number;
  /** For each row, the loss's downward slope and its curvature. */
  slopes: Float32Array;
  offered: Int32Array;
}

function growTree(
  sample: Sample,
  allRows: number[],
): { columns: Uint8Array; lastBins: Uint8Array; leaves: Float64Array } {
  const { bins, width, slopes, offered } = sample;
  const columns = new Uint8Array(LEAVES);
  const lastBins = new Uint8Array(LEAVES).fill(BINS);
  const leaves = new Float64Array(LEAVES);
  function grow(node: number, rows: number[], histogram: Float64Array): void {
    const split = bestSplit(histogram);
    if (split) [columns[node], lastBins[node]] = [offered[split.place], split.bin];
    const sides: number[][] = [[], []];
    for (const row of rows)
      sides[Number(bins[row * width + columns[node]] > lastBins[node])].push(row);
    if (2 * node >= LEAVES) {
      for (const [side, own] of sides.entries()) {
        const sum = (part: number): number =>
          own.reduce((all, row) => all + slopes[2 * row + part], 0);
        leaves[2 * node + side - LEAVES] = sum(0) / (sum(1) + SMOOTHING);
      }
      return;
    }
    const fewer = Number(sides[1].length < sides[0].length);
    const ofFewer = histogramOf(sample, sides[fewer]);
    for (let i = 0; i < histogram.length; i++) histogram[i] -= ofFewer[i];
    grow(2 * node + fewer, sides[fewer], ofFewer);
    grow(2 * node + 1 - fewer, sides[1 - fewer], histogram);
  }
  grow(1, allRows, histogramOf(sample, allRows));
  return { columns, lastBins, leaves };
}

function histogramOf({ bins, width, slopes, offered }: Sample, rows: number[]): Float64Array {
  const histogram = new Float64Array(offered.length * BINS * 2);
  for (const row of rows) {
    const slope = slopes[2 * row];
    const curve = slopes[2 * row + 1];
    for (let place = 0, start = row * width; place < offered.length; place++) {
      const at = 2 * (place * BINS + bins[start + offered[place]]);
      histogram[at] += slope;
      histogram[at + 1] += curve;
    }
  }
  return histogram;
}

function bestSplit(histogram: Float64Array): { place: number; bin: number } | null {
  const worth = (slope: number, curve: number): number => (slope * slope) / (curve + SMOOTHING);
  let slope = 0;
  let curve = 0;
  for (let bin = 0; bin < BINS; bin++) {
    slope += histogram[2 * bin];
    curve += histogram[2 * bin + 1];
  }
  let best = null;
  let most = worth(slope, curve) + 1e-6;
  for (let place = 0; place * BINS * 2 < histogram.length; place++) {
    for (let bin = 0, leftSlope = 0, leftCurve = 0; bin < BINS - 1; bin++) {
      leftSlope += histogram[2 * (place * BINS + bin)];
      leftCurve += histogram[2 * (place * BINS + bin) + 1];
      const gain = worth(leftSlope, leftCurve) + worth(slope - leftSlope, curve - leftCurve);
      if (gain <= most) continue;
      most = gain;
      best = { place, bin };
    }
  }
  return best;
}
