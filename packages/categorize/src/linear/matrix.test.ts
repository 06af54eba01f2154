import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matrix } from './matrix.js';

const column = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 3, maxLength: 3 });

test('a matrix of any width multiplies and adds as its columns do alone', () => {
  fc.assert(
    fc.property(fc.array(column, { minLength: 1 }), (columns) => {
      const matrix = Matrix.ofColumns(columns);
      const vector = { indices: Int32Array.of(2, 0), values: Float32Array.of(0.5, 3) };
      const products = columns.map(([first, , last]) => 0.5 * last + 3 * first);
      expect([...matrix.dots(vector)]).toEqual(products);
      expect(columns.map((_, i) => matrix.dot(vector, i))).toEqual(products);
      matrix.addToEach(vector, products);
      expect(matrix.columns().map((each) => [...each])).toEqual(
        columns.map(([a, b, c], i) => [a + 3 * products[i], b, c + 0.5 * products[i]]),
      );
    }),
  );
});
