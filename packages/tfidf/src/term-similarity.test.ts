import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosine, fitTfIdf, overlap, termProbability } from './index.js';

const texts = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 12 });
const share = (term, text) => text.filter((other) => other === term).length / (text.length || 1);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('the measures follow their definitions', () => {
  fc.assert(
    fc.property(texts, texts, (q, x) => {
      const terms = [...new Set(q)];
      expect(termProbability(q, x)).toBeCloseTo(sum(terms.map((t) => share(t, x))), 12);
      expect(overlap(q, x)).toBeCloseTo(
        sum(terms.map((t) => Math.min(share(t, q), share(t, x)))),
        12,
      );
    }),
  );
});

test('equal texts score exactly 1, and empty ones 0', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const [vector] = fitTfIdf([text]).vectors;
      const scores = [termProbability(text, text), overlap(text, text), cosine(vector, vector)];
      expect(scores).toEqual(Array(3).fill(text.length > 0 ? 1 : 0));
    }),
  );
});

test.each([
  ['anchor', ([, anchor]) => anchor, [0.1179, 0.1667, 0.0833]],
  ['around', ([, , around]) => around, [0.3385, 0.25, 0.25]],
  ['both', ([, anchor, around]) => [...anchor, ...around], [0.3658, 0.2444, 0.2444]],
])('compares the names of sound links with %s', (_, field, means) => {
  const links = [
    ['chopin nocturne op 9', 'nocturne mp3', 'chopin piano piano recital'],
    ['drum loop', 'download', 'funk drum loop wav'],
    ['track 1', 'piano sonata', 'mozart piano'],
  ].map((link) => link.map((text) => text.split(' ')));
  const { model } = fitTfIdf(
    links.map((link) => link.flat()),
    { tf: 'log1p', idf: 'plus-one' },
  );
  const measures = [(q, x) => cosine(model.vector(q), model.vector(x)), termProbability, overlap];
  const found = measures.map(
    (measure) => sum(links.map((link) => measure(link[0], field(link)))) / 3,
  );
  expect(found).toEqual(means.map((mean) => expect.closeTo(mean, 4)));
});
