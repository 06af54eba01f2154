import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { corpora, indexOf, labelsOf, searchOptions } from '../../test/arbitraries.js';
import { mineSlowly } from '../../test/oracle.js';
import { PatternSearch } from './pattern-search.js';

describe.each(['scatter', 'split-merge'] as const)('by %s', (method) => {
  test('gives the rows, counts and scores of the brute-force oracle, in order', () => {
    const property = fc.property(corpora, searchOptions, (documents, options) => {
      const search = () =>
        new PatternSearch(indexOf(documents), labelsOf(documents), {
          ...options,
          method,
          isStopWord: (word) => options.stop.includes(word),
          isHidden: (word) => options.hidden.includes(word),
        }).run();
      const expected = mineSlowly(documents, options);
      if (expected === null) expect(search).toThrow(/no (positive|negative)/);
      else expect(search()).toMatchObject({ patterns: expected, exact: true });
    });
    fc.assert(property, { numRuns: Number(process.env.ORACLE_RUNS ?? 400) });
  });
});

/** Long enough for the radix sort, and for the position stack to grow. */
function randomDocuments(count: number, length: number) {
  const letters = fc.array(fc.constantFrom(...'acgt'), { minLength: length, maxLength: length });
  const documents = fc.sample(letters, { numRuns: count, seed: 1, unbiased: true });
  return documents.map((words, i) => ({
    segments: [{ words, context: [i % 3 ? 'p' : 'li'] }],
    positive: i % 2 === 0,
    weight: 1,
  }));
}

const documents = randomDocuments(120, 40);
const index = indexOf(documents);
const labels = labelsOf(documents);

test.each(['scatter', 'split-merge'] as const)('%s agrees with the oracle at length', (method) => {
  const options = {
    top: 30,
    phrases: 2,
    words: 2,
    gap: 3,
    tags: 1,
    productive: false,
    margin: 0,
  };
  const rest = { measure: 'entropy', unit: 'document' } as const;
  expect(new PatternSearch(index, labels, { ...options, method }).run().patterns).toEqual(
    mineSlowly(documents, { ...options, ...rest, stop: [], hidden: [] }),
  );
});

test('the kernel equals its twin where the weights are as heavy as they can be', () => {
  const weights = documents.map((_, i) => (i < 2 ? 2 ** 31 - 1 - 59 * 9e6 : 9e6));
  const options = { phrases: 3, words: 2, gap: 1, tags: Infinity, margin: 0.5 };
  const [fast, plain] = ['scatter', 'split-merge'].map((method) =>
    new PatternSearch(index, { ...labels, weights }, { ...options, method }).run(),
  );
  expect(fast.patterns.length).toBeGreaterThan(10);
  expect(fast).toMatchObject({ patterns: plain.patterns, exact: true });
});

test('without WebAssembly the result is the same', () => {
  const search = () => new PatternSearch(index, labels, { words: 2, gap: 2 }).run().patterns;
  const expected = search();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(search()).toEqual(expected);
});

test('a search done in slices ends as one done at once, and reports its rounds', () => {
  const options = { words: 3, gap: 2 };
  const search = new PatternSearch(index, labels, options);
  const rounds = new Set<number>();
  while (search.advance(100)) rounds.add(search.progress.phrases);
  expect([...rounds]).toEqual([1, 2]);
  expect(search.result()).toEqual(new PatternSearch(index, labels, options).run());
});

test('a search that is left early, or runs out of budget, is not exact', () => {
  const left = new PatternSearch(index, labels);
  left.advance(20_000);
  expect(left.result().exact).toBe(false);

  const spent = new PatternSearch(index, labels, { phrases: Infinity, budget: 500_000 }).run();
  expect(spent.exact).toBe(false);
  expect(spent.patterns.length).toBeGreaterThan(0);
  expect(spent.work).toBeLessThan(600_000);
});

test('ties among copies of one document do not keep an unbounded raw search going', () => {
  const words = Array.from({ length: 300 }, (_, i) => `w${i}`);
  const copies = indexOf(
    [words, words, ['x']].map((w) => ({ segments: [{ words: w, context: [] }] })),
  );
  const unbounded = { phrases: Infinity, words: Infinity, gap: Infinity, productive: false };
  const search = new PatternSearch(
    copies,
    { positive: [true, true, false] },
    { ...unbounded, top: 400, budget: 1e8 },
  );
  expect(search.run()).toMatchObject({ exact: true, patterns: { length: 400 } });
});

test.each([
  [{ top: 0 }, 'top must be a whole number from 1 up, or Infinity, not 0.'],
  [{ gap: 1.5 }, 'gap must be a whole number from 0 up'],
  [{ margin: -1 }, 'margin must be a percentage'],
  [{ measure: 'chi2' as 'gini' }, 'measure must be one of entropy, gini, agreement, not chi2.'],
])('refuses the options %o', (options, message) => {
  expect(() => new PatternSearch(index, labels, options)).toThrow(message);
});

test('refuses labels and weights that do not fit', () => {
  expect(() => new PatternSearch(index, { positive: [true] })).toThrow(
    '1 labels for 120 documents',
  );
  const weights = labels.weights.with(0, 0.5);
  expect(() => new PatternSearch(index, { ...labels, weights })).toThrow('not 0.5');
});

test('refuses weights whose sum would overflow', () => {
  const weights = labels.weights.map(() => 2 ** 30);
  expect(() => new PatternSearch(index, { ...labels, weights })).toThrow('Scale them down');
});
