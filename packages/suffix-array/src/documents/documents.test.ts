import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locateNaively, sharedLength, substringsOf, texts } from '../../test/naive.js';
import {
  concordance,
  countInDocuments,
  indexDocuments,
  locateInDocuments,
  longestCommonSubstring,
  longestRepeats,
  maximalRepeats,
  occurrencesOf,
} from '../index.js';

const collections = (text = texts(14), minLength = 0) =>
  fc.array(text, { minLength, maxLength: 5 });
const letters = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 14, size: 'max' });
const withCode = (code) => expect.objectContaining({ code });

const locateInAll = (documents, pattern) =>
  documents.flatMap((text, document) =>
    locateNaively(text, pattern).map((offset) => ({ document, offset })),
  );

function maximalRepeatsNaively(documents) {
  const varies = (neighbours) => neighbours.includes(undefined) || new Set(neighbours).size > 1;
  return [...new Set(documents.flatMap(substringsOf))]
    .sort()
    .map((sequence) => ({ sequence, occurrences: locateInAll(documents, sequence) }))
    .filter(({ sequence, occurrences }) => {
      const beside = (step) =>
        occurrences.map(({ document, offset }) => documents[document][offset + step]);
      return occurrences.length > 1 && varies(beside(-1)) && varies(beside(sequence.length));
    });
}

test('orders the suffixes of all documents, and shares nothing past an end', () => {
  fc.assert(
    fc.property(collections(), (documents) => {
      const { starts, lcp, offsets } = indexDocuments(documents);
      const expected = locateInAll(documents, '')
        .map(({ document, offset }) => [
          documents[document].slice(offset),
          offsets[document] + offset,
        ])
        .sort(([a], [b]) => Number(a > b) - Number(a < b));
      expect([...starts]).toEqual(expected.map(([, position]) => position));
      expect([...lcp]).toEqual(
        expected.map(([suffix], rank) => sharedLength(suffix, expected[rank - 1]?.[0] ?? '')),
      );
    }),
  );
});

test('counts and locates as a scan of each document does', () => {
  fc.assert(
    fc.property(collections(), texts(3), (documents, pattern) => {
      const index = indexDocuments(documents);
      const expected = locateInAll(documents, pattern);
      expect(locateInDocuments(index, pattern)).toEqual(expected);
      expect(countInDocuments(index, pattern)).toBe(expected.length);
    }),
  );
});

test('finds the maximal repeats, and counts their documents', () => {
  fc.assert(
    fc.property(
      collections(),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 3 }),
      (documents, minLength, minDocuments) => {
        const index = indexDocuments(documents);
        const found = [...maximalRepeats(index, { minLength, minDocuments })]
          .sort((a, b) => a.from - b.from || a.length - b.length)
          .map((repeat) => [repeat.length, repeat.documents, occurrencesOf(index, repeat)]);
        const expected = maximalRepeatsNaively(documents)
          .map(({ sequence, occurrences }) => [
            sequence.length,
            new Set(occurrences.map(({ document }) => document)).size,
            occurrences,
          ])
          .filter(([length, count]) => length >= minLength && count >= minDocuments);
        expect(found).toEqual(expected);
      },
    ),
    { numRuns: 400 },
  );
});

test('the longest repeats are the first of those by length', () => {
  fc.assert(
    fc.property(collections(letters), fc.integer({ min: 1, max: 4 }), (documents, limit) => {
      const expected = maximalRepeatsNaively(documents).sort(
        (a, b) => b.sequence.length - a.sequence.length,
      );
      expect(longestRepeats(indexDocuments(documents), { limit })).toEqual(
        expected.slice(0, limit),
      );
    }),
  );
});

test('no substring common to all is longer than the one found', () => {
  fc.assert(
    fc.property(collections(letters, 2), (documents) => {
      const [longest] = substringsOf(documents[0])
        .filter((part) => documents.every((text) => text.includes(part)))
        .sort()
        .sort((a, b) => b.length - a.length);
      expect(longestCommonSubstring(documents)?.sequence).toBe(longest);
    }),
  );
});

test('half of a character is not shared, and is not context', () => {
  expect(longestCommonSubstring(['🎵', '🎶'])).toBeNull();
  expect(longestCommonSubstring(['\u{1f3b5}ab🎵', '\u{1f7b5}ab🎶'])).toMatchObject({
    sequence: 'ab',
    occurrences: [{ offset: 2 }, { offset: 2 }],
  });
  expect(concordance(indexDocuments(['🎵🎵x🎶🎶']), 'x', { width: 3 })).toMatchObject([
    { before: '🎵', after: '🎶' },
  ]);
});

test('any integers can be in a document, and the parts given back are integers', () => {
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  const documents = [Int32Array.of(most, 0, least, 0), Int32Array.of(0, least, 0, 0)];
  expect(longestCommonSubstring(documents).sequence).toEqual(Int32Array.of(0, least, 0));
  expect(countInDocuments(indexDocuments(documents), [0, 0])).toBe(1);
});

test('concordance lines stay in their document, sorted by what follows', () => {
  const index = indexDocuments(['the cat sat', 'a cat ran off', 'cat']);
  expect(concordance(index, 'cat', { width: 4 })).toEqual([
    { document: 2, offset: 0, before: '', match: 'cat', after: '' },
    { document: 1, offset: 2, before: 'a ', match: 'cat', after: ' ran' },
    { document: 0, offset: 4, before: 'the ', match: 'cat', after: ' sat' },
  ]);
  expect(concordance(index, 'cat', { limit: 2 })).toHaveLength(2);
});

test.each([
  ['invalid-sequence', () => indexDocuments('text')],
  ['invalid-sequence', () => indexDocuments(['text', Uint8Array.of(1)])],
  ['invalid-sequence', () => longestCommonSubstring(['alone'])],
  ['invalid-sequence', () => countInDocuments(indexDocuments(['text']), [1])],
  ['invalid-sequence', () => countInDocuments(indexDocuments([Uint8Array.of(1)]), 1)],
  ['too-long', () => indexDocuments(new Array(2048).fill(new Uint8Array(2 ** 20)))],
  ['invalid-option', () => concordance(indexDocuments([]), '', { width: -1 })],
  ['invalid-option', () => longestRepeats(indexDocuments([]), { minLength: 0 })],
])('refuses with %s: %s', (code, call) => {
  expect(call).toThrow(withCode(code));
});
