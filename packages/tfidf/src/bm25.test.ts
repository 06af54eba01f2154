import fc from 'fast-check';
import { expect, test } from 'vitest';
import saved from '../test/formats/bm25-v1.json';
import { Bm25Index } from './index.js';

const texts = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { maxLength: 8 });

function scoreNaively(documents, document, query, k1, b) {
  const meanLength = documents.flat().length / documents.length;
  let score = 0;
  for (const term of new Set(query)) {
    const f = document.filter((other) => other === term).length;
    const d = documents.filter((other) => other.includes(term)).length;
    const idf = Math.log(1 + (documents.length - d + 0.5) / (d + 0.5));
    if (f > 0)
      score += (idf * f * (k1 + 1)) / (f + k1 * (1 - b + (b * document.length) / meanLength));
  }
  return score;
}

test('ranks as the formula does, before and after saving', () => {
  const settings = fc.constantFrom([1.2, 0.75], [0, 0], [2, 1]);
  fc.assert(
    fc.property(fc.array(texts), texts, settings, (documents, query, [k1, b]) => {
      const index = new Bm25Index({ k1, b });
      for (const document of documents) index.add(document);
      const hits = index.search(query, { limit: Infinity });
      const expected = documents.map((document) => scoreNaively(documents, document, query, k1, b));
      const best = expected.filter((score) => score > 0).sort((x, y) => y - x);
      expect(hits.map((hit) => hit.score)).toEqual(best.map((score) => expect.closeTo(score, 10)));
      for (const hit of hits) expect(hit.score).toBeCloseTo(expected[hit.document], 10);
      const restored = Bm25Index.fromJSON(JSON.parse(JSON.stringify(index)));
      expect(restored.search(query, { limit: 2 })).toEqual(hits.slice(0, 2));
    }),
  );
});

test('opens format 1, and adds to it', () => {
  const index = Bm25Index.fromJSON(saved);
  expect(index.add(['elm', 'elm'])).toBe(2);
  expect(index.search(['elm']).map((hit) => hit.document)).toEqual([2, 0]);
});

test('refuses a posting for a document that is not there', () => {
  expect(() => Bm25Index.fromJSON({ ...saved, lengths: [2] })).toThrow(/damaged/);
});

test('refuses settings out of range', () => {
  expect(() => new Bm25Index({ b: 2 })).toThrow(/from 0 to 1/);
});
