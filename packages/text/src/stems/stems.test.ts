import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STEMMERS } from '#on-demand/stems';
import { stopWords } from '../index.js';
import { foldAccents, stemmerFor } from './index.js';

test.each([...Object.keys(STEMMERS), 'en', 'ar', 'fa', 'eo'])(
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
  ['en', 'connection', 'connected'],
  ['en', 'compression', 'compresses'],
  ['ru', 'книга', 'книгами'],
  ['ru', 'зелёный', 'зеленая'],
  ['pt-BR', 'meninas', 'menino'],
  ['ar', 'بالكتاب', 'كتابها'],
])('in %s, %s and %s share a stem', (language, a, b) => {
  expect(stemmerFor(language)(a)).toBe(stemmerFor(language)(b));
});

test("English stems are those of Porter's algorithm", () => {
  const pairs = `presses:press parties:parti freed:freed agreed:agre sing:sing stopping:stop filling:fill
    hoping:hope rotated:rotat happy:happi sky:sky saying:sai yearly:yearli relational:relat
    possibly:possibl biology:biologi geology:geologi analogy:analog hopefulness:hope opinion:opinion
    adoption:adopt generalizations:gener rate:rate cease:ceas controlling:control roll:roll is:is`;
  for (const [word, stem] of pairs.split(/\s+/).map((pair) => pair.split(':'))) {
    expect(stemmerFor('en')(word), word).toBe(stem);
  }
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
