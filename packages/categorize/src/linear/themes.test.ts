import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Themes } from './themes.js';
import { dot } from './vector.js';

const pause = async () => {};

function textOf(terms) {
  const values = terms.map(() => 1 / Math.sqrt(terms.length));
  return { indices: Int32Array.from(terms), values: Float32Array.from(values) };
}

test('folded weights score words as the whole weights score words and themes', async () => {
  const text = fc.uniqueArray(fc.nat(7)).map(textOf);
  await fc.assert(
    fc.asyncProperty(fc.array(text), text, async (texts, other) => {
      const themes = await Themes.learn(texts, 8, pause);
      const weights = Float32Array.from({ length: themes.features + 1 }, (_, i) => Math.sin(i));
      const folded = themes.fold(weights);
      expect(dot(folded, other)).toBeCloseTo(dot(weights, themes.extend(other)), 4);
      expect([...folded.slice(8)]).toEqual([weights.at(-1)]);
      expect(themes.extendTeacher(other).values.every(Number.isFinite)).toBe(true);
    }),
  );
});

test('texts with no word in common share themes if others link their words', async () => {
  const subject = (first) =>
    Array.from({ length: 40 }, (_, i) => textOf([0, 1, 3].map((step) => first + ((i + step) % 8))));
  const themes = await Themes.learn([...subject(0), ...subject(8)], 16, pause);
  const [a, b, c] = [0, 4, 12].map((term) => themes.extend(textOf([term])).values.slice(1));
  const cosine = (x, y) =>
    x.reduce((sum, v, i) => sum + v * y[i], 0) / Math.hypot(...x) / Math.hypot(...y);
  expect(cosine(a, b)).toBeGreaterThan(0.1);
  expect(cosine(a, c)).toBeLessThan(-0.1);
});
