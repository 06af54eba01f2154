import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { compress, decompress } from './compression.js';
import { DICTIONARY } from './dictionary.js';

test('gives back values of any length', () => {
  const values = [0, 1, 29, 30, 400, 10_000].map((count) => 'the tidé '.repeat(count));
  expect(values.map(compress).map(decompress)).toEqual(values);
});

test('keeps the dictionary that stored values refer to', () => {
  expect(hash('sha1', DICTIONARY)).toBe('1aa9cfed165092a1d6945052a74d298542f29a7e');
});
