import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIAS_SQUARED, trainSvm } from './svm.js';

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
      const gradient = gradientAt(trainSvm(samples, 0, FEATURES, 1e-6).weights, rows);
      expect(Math.hypot(...gradient)).toBeLessThan(1e-3);
    }),
  );
});
