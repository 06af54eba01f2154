import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addTo, addToEach, dot, dots } from './vector.js';

test('several dense vectors at once give what each does alone', () => {
  const row = fc.float32Array({ minLength: 3, maxLength: 3, min: -9, max: 9, noNaN: true });
  fc.assert(
    fc.property(fc.array(row), fc.option(row, { nil: undefined }), (denses, values) => {
      const vector = { indices: Int32Array.of(2, 0, 1), values };
      const factors = dots(denses, vector);
      expect([...factors]).toEqual(denses.map((dense) => dot(dense, vector)));
      const alone = structuredClone(denses);
      for (const [i, dense] of alone.entries()) addTo(dense, vector, factors[i]);
      addToEach(denses, vector, factors);
      expect(denses).toEqual(alone);
    }),
  );
});
