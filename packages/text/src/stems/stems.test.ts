import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STEMMERS } from '#on-demand/stems';
import { stopWords } from '../index.js';
import { foldAccents, stemmerFor } from './index.js';

test.each([...Object.keys(STEMMERS), 'ar', 'fa', 'eo'])(
  'the stemmer of %s takes any word',
  (language) => {
    // Runs of the language's own short words end as its words do.
    const parts = [...stopWords(language), 'ена', 'ங்கள்', 'हरू', 'é', '𐐨', 'constructor'];
    const word = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 });
    for (const pieces of fc.sample(word, { numRuns: 150, seed: 1 })) {
      expect(stemmerFor(language)(pieces.join(''))).toBeTypeOf('string');
    }
  },
);

test.each([
  ['ru', 'книга', 'книгами'],
  ['ru', 'зелёный', 'зеленая'],
  ['pt-BR', 'meninas', 'menino'],
  ['ar', 'بالكتاب', 'كتابها'],
])('in %s, %s and %s share a stem', (language, a, b) => {
  expect(stemmerFor(language)(a)).toBe(stemmerFor(language)(b));
});

test('folding keeps the marks that make another letter', () => {
  expect(['đường', 'йёї', 'が한', 'किताब', '٣५๗'].map(foldAccents)).toEqual([
    'duong',
    'йеї',
    'が한',
    'किताब',
    '357',
  ]);
});
