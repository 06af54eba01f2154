import { expect, test } from 'vitest';
import { inPageTerms } from './messages.js';

test.each([
  [
    'maxPages: Expected a whole number, 1 or more.',
    '“maxPages” must be a whole number, 1 or more.',
  ],
  [
    'It holds more than 9 files. Raise limits.maxEntries if you trust it.',
    'It holds more than 9 files. That is more than the server will read.',
  ],
  [
    'a.wav: not verified (00:error:0A00010B:SSL routines:f(x):wrong version).',
    'a.wav: not verified.',
  ],
  ['a.wav: refused (connect ECONNREFUSED 127.0.0.1:1).', 'a.wav: refused.'],
  ['It is not analysed. Run `weblode sounds analyze`, with --scope any.', 'It is not analysed.'],
  [
    'No document matches all of lang:de, word:tide at once.',
    'No document matches all of the language de, the word tide at once.',
  ],
  ['a --draft.pdf: no such page (404 Not Found).', 'a --draft.pdf: no such page (404 Not Found).'],
])('%s', (message, shown) => {
  expect(inPageTerms(message)).toBe(shown);
});
