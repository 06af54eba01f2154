import fc from 'fast-check';
import { test } from 'vitest';
import { countWords } from './words.js';

test('counts as many words in ASCII as it does beside an accent', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'aZ09@[`{/:_ \t\n\v\0') });
  fc.assert(
    fc.property(texts, (text) => countWords(text) + 1 === countWords(`${text} é`)),
    { seed: 1, numRuns: 500 },
  );
});
