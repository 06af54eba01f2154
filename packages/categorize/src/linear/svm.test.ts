import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIAS_SQUARED, balancedCosts, scoreOf, trainSvm } from './svm.js';

const FEATURES = 4;

/** The gradient of the primal objective, with the bias as one more feature. It is 0 at the minimum. */
function gradientAt(trained, rows) {
  const constant = Math.sqrt(BIAS_SQUARED);
  const weights = [...trained.slice(0, FEATURES), trained[FEATURES] / constant];
  const gradient = [...weights];
  for (const { values, label, cost } of rows) {
    const x = [...values, constant];
    const sign = label === 0 ? 1 : -1;
    const shortfall = Math.max(
      0,
      1 - sign * x.reduce((sum, value, i) => sum + value * weights[i], 0),
    );
    for (const i of x.keys()) gradient[i] -= 2 * cost * shortfall * sign * x[i];
  }
  return gradient;
}

test('reaches the minimum of the squared hinge loss', () => {
  const row = fc.record({
    values: fc.array(fc.constantFrom(0, 0.25, 0.5), { minLength: FEATURES, maxLength: FEATURES }),
    label: fc.nat(2),
    cost: fc.constantFrom(0.1, 1),
  });
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const samples = rows.map(({ values, ...rest }) => ({
        vector: { indices: Int32Array.from(values.keys()), values: Float32Array.from(values) },
        ...rest,
      }));
      const gradient = gradientAt(trainSvm(samples, 0, FEATURES, 1e-6), rows);
      expect(Math.hypot(...gradient)).toBeLessThan(1e-3);
    }),
  );
});

test('with balanced costs, a text as like one label as the other is on the fence', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 60 }), (...counts) => {
      const costs = balancedCosts(counts, 0.64);
      let features = 2;
      // Each sample has its label's feature, and one that is its own.
      const samples = counts.flatMap((length, label) =>
        Array.from({ length }, () => ({
          vector: { indices: Int32Array.of(label, features++), values: Float32Array.of(0.6, 0.8) },
          label,
          cost: costs[label],
        })),
      );
      const weights = trainSvm(samples, 0, features, 1e-6);
      expect(scoreOf(weights, { indices: Int32Array.of(0, 1) })).toBeCloseTo(0, 3);
    }),
  );
});
