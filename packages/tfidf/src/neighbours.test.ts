import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestNeighbours } from './index.js';

test('finds the neighbours that a sort of all products does', () => {
  const row = fc.array(fc.constantFrom(0, 0, 0.25, 0.5, 1), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row), fc.integer({ min: 1, max: 6 }), (rows, most) => {
      const vectors = rows.map((dense) => ({
        indices: [...dense.keys()].filter((i) => dense[i]),
        values: dense.filter(Boolean),
      }));
      const expected = rows.map((a) => {
        const products = rows.map((b) =>
          a === b ? 0 : a.reduce((sum, x, i) => sum + x * b[i], 0),
        );
        const indices = [...rows.keys()]
          .filter((i) => products[i] > 0)
          .sort((i, j) => products[j] - products[i])
          .slice(0, most);
        return { indices, values: indices.map((i) => products[i]) };
      });
      expect([...nearestNeighbours(vectors, most)]).toEqual(expected);
    }),
  );
});

test('refuses to look for no neighbours', () => {
  expect(() => [...nearestNeighbours([], 0)]).toThrow('at least 1');
});
