import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matrix } from './matrix.js';
import { BIAS_SQUARED, balancedCosts, scoresOf, trainSvm } from './svm.js';

const FEATURES = 4;
const pause = async () => {};

/** The gradient of the primal objective, with the bias as one more feature. It is 0 at the minimum. */
function gradientAt(trained, start, positive, rows) {
  const constant = Math.sqrt(BIAS_SQUARED);
  const weights = [...trained.slice(0, FEATURES), trained[FEATURES] / constant];
  const gradient = weights.map((weight, i) => weight - (start[i] ?? 0));
  for (const { values, label, cost } of rows) {
    const x = [...values, constant];
    const sign = label === positive ? 1 : -1;
    const shortfall = Math.max(
      0,
      1 - sign * x.reduce((sum, value, i) => sum + value * weights[i], 0),
    );
    for (const i of x.keys()) gradient[i] -= 2 * cost * shortfall * sign * x[i];
  }
  return gradient;
}

test('reaches the minimum of the squared hinge loss, from any weights', async () => {
  const row = fc.record({
    values: fc.array(fc.constantFrom(0, 0.25, 0.5), { minLength: FEATURES, maxLength: FEATURES }),
    label: fc.nat(2),
    cost: fc.constantFrom(0.1, 1),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row),
      fc.constantFrom([0, 0, 0, 0], [1, -2, 0, 3]),
      async (rows, start) => {
        const samples = rows.map(({ values, ...rest }) => ({
          vector: { indices: Int32Array.from(values.keys()), values: Float32Array.from(values) },
          ...rest,
        }));
        const weights = Matrix.ofColumns([start, start, start]).copy(FEATURES + 1, 3);
        await trainSvm(weights, samples, pause, 1e-6);
        for (const [label, trained] of weights.columns().entries()) {
          expect(Math.hypot(...gradientAt(trained, start, label, rows))).toBeLessThan(1e-3);
        }
      },
    ),
  );
});

test('with balanced costs, a text as like one label as the other is on the fence', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 60 }),
      async (...counts) => {
        const costs = balancedCosts(counts, 0.64);
        let features = 2;
        // Each sample has its label's feature, and one that is its own.
        const samples = counts.flatMap((length, label) =>
          Array.from({ length }, () => ({
            vector: {
              indices: Int32Array.of(label, features++),
              values: Float32Array.of(0.6, 0.8),
            },
            label,
            cost: costs[label],
          })),
        );
        const weights = new Matrix(features + 1, 2);
        await trainSvm(weights, samples, pause, 1e-6);
        const both = { indices: Int32Array.of(0, 1), values: Float32Array.of(0.7, 0.7) };
        expect(scoresOf(weights, both)[0]).toBeCloseTo(0, 3);
      },
    ),
  );
});
