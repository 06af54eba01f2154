import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TokenMap } from './token-map.js';

test('answers as a Map does, while it grows and after it is cleared', () => {
  const token = fc.string({ unit: fc.constantFrom(...'abcé語'), maxLength: 6 });
  const map = new TokenMap();
  fc.assert(
    fc.property(fc.array(token, { maxLength: 1000, size: 'max' }), (tokens) => {
      const oracle = new Map();
      map.clear();
      for (const [place, word] of tokens.entries()) {
        if (map.get(`<<${word}>`, 2, 2 + word.length) !== oracle.get(word)) return false;
        if (oracle.has(word)) continue;
        map.set(word, place);
        oracle.set(word, place);
      }
      const found = [...oracle.keys()].map((word) => map.get(word, 0, word.length));
      expect(found).toEqual([...oracle.values()]);
    }),
    { numRuns: 20 },
  );
});
