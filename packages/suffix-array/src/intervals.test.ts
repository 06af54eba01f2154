import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locateNaively, substringsOf, texts } from '../test/naive.js';
import {
  buildLcp,
  buildSuffixArray,
  childIntervals,
  countOccurrences,
  findInterval,
  lcpIntervals,
  locateOccurrences,
} from './index.js';

test('counts and locates as a scan does', () => {
  fc.assert(
    fc.property(texts(), texts(3), (text, pattern) => {
      const index = buildSuffixArray(text);
      const expected = locateNaively(text, pattern);
      expect([...locateOccurrences(index, pattern)]).toEqual(expected);
      expect(countOccurrences(index, pattern)).toBe(expected.length);
    }),
  );
});

test('finds a list of numbers among integers', () => {
  const index = buildSuffixArray(Int32Array.of(7, -1, 7, -1, 7));
  expect([...locateOccurrences(index, [7, -1])]).toEqual([0, 2]);
});

test('refuses a pattern of the wrong kind', () => {
  expect(() => countOccurrences(buildSuffixArray(Uint8Array.of(97)), 'a' as never)).toThrow(
    expect.objectContaining({ code: 'invalid-sequence' }),
  );
});

test('continuing an interval finds the joined pattern', () => {
  fc.assert(
    fc.property(texts(), texts(2), texts(2), (text, head, tail) => {
      const index = buildSuffixArray(text);
      expect(findInterval(index, tail, findInterval(index, head))).toEqual(
        findInterval(index, head + tail),
      );
    }),
  );
});

test('children are the intervals of each one-symbol extension', () => {
  fc.assert(
    fc.property(texts(), texts(2), (text, prefix) => {
      const index = buildSuffixArray(text);
      const expected = [...new Set(text.split(''))]
        .sort()
        .filter((unit) => text.includes(prefix + unit))
        .map((unit) => ({ ...findInterval(index, prefix + unit), symbol: unit.charCodeAt(0) }));
      expect([...childIntervals(index, findInterval(index, prefix))]).toEqual(expected);
    }),
  );
});

test('LCP intervals are the repeats that branch to the right', () => {
  fc.assert(
    fc.property(texts(25), (text) => {
      const index = buildSuffixArray(text);
      const branches = (part: string) =>
        new Set(locateNaively(text, part).map((start) => text[start + part.length])).size > 1;
      const expected = substringsOf(text)
        .filter(branches)
        .map((part) => findInterval(index, part));
      const found = [...lcpIntervals(buildLcp(index))];
      expect(found).toEqual(expected.sort((a, b) => a.to - b.to || b.length - a.length));
    }),
  );
});
