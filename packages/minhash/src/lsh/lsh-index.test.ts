import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jaccardOf, METHODS, overlappingSets, range, withCode } from '../../test/sets.js';
import { estimateJaccard, LshIndex, leastHashesFor, sketchOf } from '../index.js';

const smallSets = fc.array(fc.nat(9), { maxLength: 8 });

function indexOf(sets, threshold) {
  const index = new LshIndex({ threshold });
  for (const [key, set] of sets.entries()) index.add(key, sketchOf(set));
  return index;
}

/** Every score, highest first, and in the order of adding among equals. */
const rankAll = (entries, score) =>
  [...entries]
    .map(([key, set]) => ({ key, similarity: score(set) }))
    .sort((a, b) => b.similarity - a.similarity);

describe.each(METHODS)('with %s sketches', (method) => {
  test.each([
    [0.2, 20],
    [0.5, 40],
    [0.875, 56],
  ])('finds 99 in 100 of the pairs right at %d, and nothing unrelated', (threshold, shared) => {
    const index = new LshIndex({ threshold });
    const pairs = range(0, 2000).map((key) => overlappingSets(60, shared, `${key}-`));
    expect(pairs[0].jaccard).toBe(threshold);
    for (const [key, { a }] of pairs.entries()) index.add(key, sketchOf(a, { method }));
    const found = pairs.flatMap(({ b }, key) =>
      index.candidates(sketchOf(b, { method })).map((match) => match.key === key),
    );
    expect(found).not.toContain(false);
    // 20 misses are expected at most, with a standard deviation of 4.5.
    expect(pairs.length - found.length).toBeLessThan(20 + 3 * 4.5);
  });
});

test('verified results are those of a full scan, with true scores in order', () => {
  const sets = fc.sample(smallSets, 200);
  const index = indexOf(sets, 0.6);
  let [found, wanted] = [0, 0];
  for (const query of sets) {
    const matches = index.query(sketchOf(query), { verify: (key) => jaccardOf(query, sets[key]) });
    const expected = rankAll(sets.entries(), (set) => jaccardOf(query, set)).filter(
      ({ similarity }) => similarity >= 0.6,
    );
    const keys = new Set(matches.map(({ key }) => key));
    const alsoFound = expected.filter(({ key }) => keys.has(key));
    expect(matches.map(({ similarity }) => similarity)).toEqual(
      alsoFound.map(({ similarity }) => similarity),
    );
    found += matches.length;
    wanted += expected.length;
  }
  expect(found / wanted).toBeGreaterThan(0.99);
});

test('behaves as a Map through any adding, replacing and removing', () => {
  const steps = fc.array(fc.tuple(fc.nat(12), fc.option(smallSets, { freq: 2 })), {
    maxLength: 150,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, smallSets, (changes, query) => {
      const index = new LshIndex({ threshold: 1 });
      const model = new Map();
      for (const [key, set] of changes) {
        const wasThere = model.delete(key);
        expect(set ? index.has(key) : index.remove(key)).toBe(wasThere);
        if (set) index.add(key, model.set(key, sketchOf(set)).get(key));
      }
      const ranked = rankAll(model, (sketch) => estimateJaccard(sketch, sketchOf(query)));
      expect([...index.entries()]).toEqual([...model]);
      expect(index.query(sketchOf(query))).toEqual(
        ranked.filter(({ similarity }) => similarity === 1),
      );
      expect(index.nearest(sketchOf(query), 3)).toEqual(
        ranked.filter(({ similarity }) => similarity > 0).slice(0, 3),
      );
    }),
  );
});

test('a merged index wins a shared key', () => {
  const index = indexOf([['oak'], ['elm']], 0.9);
  index.merge(indexOf([['ash']], 0.5));
  index.merge(index);
  expect([...index.entries()]).toEqual([
    [1, sketchOf(['elm'])],
    [0, sketchOf(['ash'])],
  ]);
});

test('a low threshold needs the longer sketch that leastHashesFor names', () => {
  const hashes = leastHashesFor({ threshold: 0.01 });
  const index = new LshIndex({ threshold: 0.01 });
  expect(() => index.add('a', sketchOf([1], { hashes: hashes - 1 }))).toThrow(`needs ${hashes}`);
  index.add('a', sketchOf([1], { hashes }));
  expect(index.size).toBe(1);
});

test('a refused sketch leaves the index as it was', () => {
  const index = indexOf([['oak']], 0.5);
  const other = sketchOf(['oak'], { seed: 2 });
  expect(() => index.add(0, other)).toThrow(withCode('incompatible-sketches'));
  expect(() => index.query(other)).toThrow(withCode('incompatible-sketches'));
  expect(index.query(sketchOf(['oak']))).toEqual([{ key: 0, similarity: 1 }]);
});

test.each([
  ['invalid-option', () => new LshIndex({ threshold: 0 })],
  ['invalid-option', () => new LshIndex({ threshold: 80 })],
  ['invalid-option', () => new LshIndex({ threshold: 0.5, recall: 1 })],
  ['invalid-option', () => indexOf([], 0.5).nearest(sketchOf([]), -1)],
  ['invalid-key', () => indexOf([], 0.5).add(undefined, sketchOf([]))],
])('refuses with %s: %s', (code, call) => {
  expect(call).toThrow(withCode(code));
});
