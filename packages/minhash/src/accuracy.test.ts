import { describe, expect, test } from 'vitest';
import { checkedVarianceRatio, METHODS, mean, overlappingSets, range } from '../test/sets.js';
import {
  estimateBitJaccard,
  estimateContainment,
  estimateJaccard,
  estimateSize,
  sketchOf,
  standardError,
  toBitSketch,
  weightedSketchOf,
} from './index.js';

const hashes = 128;

/** A sample variance has a relative standard deviation of √(2 / trials); this allows four. */
const varianceSlack = (trials: number) => 4 * Math.sqrt(2 / trials);

/**
 * What bins add to the variance of independent hashes, or take from it. The occupied ones sample the
 * union without replacement, and the empty ones sample those again, at worst with replacement.
 */
function binningVariance(union: number, jaccard: number): number {
  const occupied = hashes * (1 - (1 - 1 / hashes) ** union);
  const sampling = (union - occupied) / (occupied * (union - 1));
  const borrowing = (hashes - occupied) / hashes ** 2;
  return jaccard * (1 - jaccard) * (sampling + borrowing - 1 / hashes);
}

describe.each(METHODS)('%s', (method) => {
  test.each([
    [10, 1500],
    [100, 1500],
    [1000, 600],
    [10_000, 200],
    [100_000, 60],
  ])('has the bias and variance of theory for %i members', (size, trials) => {
    const { a, b, jaccard } = overlappingSets(size, 0.6 * size);
    const pairs = range(0, trials).map((seed) =>
      [a, b].map((set) => sketchOf(set, { method, seed })),
    );
    for (const bits of [undefined, 1, 2, 4, 8]) {
      const estimates = pairs.map(([x, y]) =>
        bits
          ? estimateBitJaccard(toBitSketch(x, bits), toBitSketch(y, bits))
          : estimateJaccard(x, y),
      );
      const correction = method === 'one-permutation' ? binningVariance(1.4 * size, jaccard) : 0;
      const error = Math.sqrt(standardError(jaccard, { hashes, bits }) ** 2 + correction);
      const ratio = checkedVarianceRatio(estimates, jaccard, error);
      expect(ratio).toBeLessThan(1 + varianceSlack(trials));
      // Where bins borrow, theory gives only an upper bound.
      if (method === 'k-permutation' || size >= 10_000) {
        expect(ratio).toBeGreaterThan(1 - varianceSlack(trials));
      }
    }
  });

  test.each([1, 2, 10])('keeps one bit honest for unrelated sets of %i, under one seed', (size) => {
    const estimates = range(0, 1500).map((trial) => {
      const { a, b } = overlappingSets(size, 0, `${trial}-`);
      const [x, y] = [a, b].map((set) => toBitSketch(sketchOf(set, { method }), 1));
      return estimateBitJaccard(x, y);
    });
    const ratio = checkedVarianceRatio(estimates, 0, standardError(0, { hashes, bits: 1 }));
    expect(Math.abs(ratio - 1)).toBeLessThan(varianceSlack(1500));
  });

  test.each([1, 20, 5000])('estimates a size of %i', (size) => {
    const sizes = range(0, 200).map((seed) =>
      estimateSize(sketchOf(range(0, size), { method, seed })),
    );
    expect(Math.abs(mean(sizes) / size - 1)).toBeLessThan(0.03);
  });

  test.each([20, 1000])('estimates how much of %i members a larger set holds', (size) => {
    const shares = range(0, 200).map((seed) => {
      const part = sketchOf(range(0, size), { method, seed });
      return (
        estimateContainment(part, sketchOf(range(size / 4, 3 * size), { method, seed })) ?? NaN
      );
    });
    expect(Math.abs(mean(shares) - 0.75)).toBeLessThan(0.02);
  });
});

test('weighted sketches estimate the sum of minima over the sum of maxima', () => {
  const a = Object.entries({ oak: 3, elm: 0.25, ash: 10, fir: 1 });
  const b = Object.entries({ oak: 1.5, elm: 2, ash: 10, yew: 4 });
  const truth = (1.5 + 0.25 + 10) / (3 + 2 + 10 + 1 + 4);
  const estimates = range(0, 600).map((seed) =>
    estimateJaccard(weightedSketchOf(a, { seed }), weightedSketchOf(b, { seed })),
  );
  const ratio = checkedVarianceRatio(estimates, truth, standardError(truth, { hashes }));
  expect(Math.abs(ratio - 1)).toBeLessThan(varianceSlack(600));
});
