import fc from 'fast-check';
import { expect, test } from 'vitest';
import { denseVector, Matrix } from './matrix.js';
import { Ridge } from './ridge.js';

const values = fc.array(fc.constantFrom(0, 0.25, 0.5), { minLength: 3, maxLength: 3 });
const row = fc.record({ values, target: fc.integer({ min: -2, max: 2 }) });

test('reaches the minimum of the squared errors and weights, whatever it fitted before', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const texts = rows.map((each) => denseVector(Float32Array.from(each.values)));
      const ridge = new Ridge(texts, 3, 1);
      await ridge.fit(Matrix.ofColumns([rows.map(() => 5)]), 1, async () => {});
      await ridge.fit(Matrix.ofColumns([rows.map(({ target }) => target)]), 30, async () => {});
      const [weights] = ridge.weights.columns();
      const gradient = [...weights];
      for (const { values, target } of rows) {
        const error = values.reduce((sum, value, i) => sum + value * weights[i], -target);
        for (const i of values.keys()) gradient[i] += error * values[i];
      }
      expect(Math.hypot(...gradient)).toBeLessThan(1e-3);
    }),
  );
});
