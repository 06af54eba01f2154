import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jaccardOf, withCode } from '../test/sets.js';
import {
  estimateJaccard,
  exactJaccard,
  shingleSetOf,
  shinglesOf,
  sketchOf,
  sketchShingles,
} from './index.js';

const words = fc.array(fc.constantFrom('a', 'b', 'ab', '🎵', '雨'), { maxLength: 20, size: 'max' });
const shinglings = fc.constantFrom('words:1', 'words:3', 'chars:1', 'chars:4');

test.each([
  [['a', 'b', 'c'], 'words:2', ['a b', 'b c']],
  [['a🎵', 'b'], 'chars:3', ['a🎵 ', '🎵 b']],
  [['too', 'short'], 'words:5', ['too short']],
  [['hi'], 'chars:5', ['hi']],
  [[], 'words:3', []],
  [[], 'chars:3', []],
])('%j by %s gives %j', (text, shingling, expected) => {
  expect(shinglesOf(text, shingling)).toEqual(expected);
});

test('sketching in place equals sketching the strings', () => {
  fc.assert(
    fc.property(words, shinglings, (text, shingling) => {
      expect(sketchShingles(text, shingling).minima).toEqual(
        sketchOf(shinglesOf(text, shingling)).minima,
      );
    }),
  );
});

test('exact similarity is that of the sets of strings', () => {
  fc.assert(
    fc.property(words, words, shinglings, (a, b, shingling) => {
      expect(exactJaccard(shingleSetOf(a, shingling), shingleSetOf(b, shingling))).toBe(
        jaccardOf(shinglesOf(a, shingling), shinglesOf(b, shingling)),
      );
    }),
  );
});

test('400,000 different shingles stay different, where 32-bit hashes would collide', () => {
  const many = Array.from({ length: 400_000 }, (_, i) => i.toString(36));
  expect(shingleSetOf(many, 'words:1').hashes.length).toBe(many.length);
});

test.each([
  ['invalid-option', () => shinglesOf(['a'], 'words:0')],
  ['invalid-member', () => shinglesOf([1, 2], 'words:1')],
  ['invalid-member', () => shinglesOf('a text', 'chars:3')],
  [
    'incompatible-sketches',
    () => exactJaccard(shingleSetOf([], 'words:1'), shingleSetOf([], 'chars:1')),
  ],
  [
    'incompatible-sketches',
    () => estimateJaccard(sketchShingles([], 'words:1'), sketchShingles([], 'words:2')),
  ],
])('refuses with %s: %s', (code, call) => {
  expect(call).toThrow(withCode(code));
});
