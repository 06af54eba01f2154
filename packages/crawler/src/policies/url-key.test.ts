import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesWildcards } from './url-key.js';

const strings = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });

test('matches as a regular expression does', () => {
  const agrees = (pattern, text) => {
    expect(matchesWildcards(pattern, text)).toBe(
      new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text),
    );
  };
  fc.assert(fc.property(strings('a', 'b', '*'), strings('a', 'b'), agrees), { numRuns: 2000 });
});
