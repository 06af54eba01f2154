import { expect, test } from 'vitest';
import { Pool } from './pool.js';

const pause = async () => {};

function textOf(terms) {
  const values = terms.map(() => 1 / Math.sqrt(terms.length));
  return { indices: Int32Array.from(terms), values: Float32Array.from(values) };
}

test('texts with no word in common share themes if others link their words', async () => {
  const subject = (first) =>
    Array.from({ length: 40 }, (_, i) => textOf([0, 1, 3].map((step) => first + ((i + step) % 8))));
  const pool = await Pool.study([...subject(0), ...subject(8)], 16, pause);
  const [a, b, c] = [0, 4, 12].map((term) => pool.themesOf(textOf([term])).values);
  const cosine = (x, y) =>
    x.reduce((sum, v, i) => sum + v * y[i], 0) / Math.hypot(...x) / Math.hypot(...y);
  expect(cosine(a, b)).toBeGreaterThan(0.1);
  expect(cosine(a, c)).toBeLessThan(-0.1);
});
