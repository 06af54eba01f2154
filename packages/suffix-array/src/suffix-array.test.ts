import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fibonacciWord, sharedLength, sortSuffixesNaively, texts } from '../test/naive.js';
import { buildLcp, buildSuffixArray } from './index.js';

const codeUnits = (text: string) => text.split('').map((unit) => unit.charCodeAt(0));

test('orders the suffixes of a string as a plain sort does', () => {
  fc.assert(
    fc.property(texts(), (text) => {
      expect([...buildSuffixArray(text).starts]).toEqual(sortSuffixesNaively(codeUnits(text)));
    }),
    { numRuns: 500 },
  );
});

test('orders bytes', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
      expect([...buildSuffixArray(bytes).starts]).toEqual(sortSuffixesNaively(bytes));
    }),
  );
});

test.each([
  ['negative', [-2, -1, 0, 1]],
  ['far apart', [-(2 ** 31), -65_536, -1, 9, 10, 65_536, 2 ** 31 - 1]],
])('orders integers that are %s by value, and leaves them unchanged', (_, alphabet) => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...alphabet), { maxLength: 80, size: 'max' }), (ids) => {
      const sequence = Int32Array.from(ids);
      expect([...buildSuffixArray(sequence).starts]).toEqual(sortSuffixesNaively(ids));
      expect([...sequence]).toEqual(ids);
    }),
  );
});

test.each(['', 'a', 'a'.repeat(300), 'ab'.repeat(150), 'ba'.repeat(150), fibonacciWord(987)])(
  'orders degenerate text %#',
  (text) => {
    expect([...buildSuffixArray(text).starts]).toEqual(sortSuffixesNaively(codeUnits(text)));
  },
);

test.each([[[1, 2]], [new Float64Array(2)], [null], [undefined]])('refuses %o', (value) => {
  expect(() => buildSuffixArray(value as never)).toThrow(
    expect.objectContaining({ code: 'invalid-sequence' }),
  );
});

test('the LCP array holds what neighbouring suffixes share', () => {
  fc.assert(
    fc.property(texts(), (text) => {
      const index = buildSuffixArray(text);
      const expected = index.starts.map((start, rank) =>
        rank === 0 ? 0 : sharedLength(text.slice(start), text.slice(index.starts[rank - 1])),
      );
      expect(buildLcp(index)).toEqual(expected);
    }),
  );
});
