import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatch } from './pattern.js';

function findSlowly(words, [phrase, ...rest], gap, from = 0, latest = words.length) {
  if (!phrase) return [];
  for (let start = from; start <= Math.min(latest, words.length); start++) {
    const end = start + phrase.length;
    if (words.slice(start, end).join() !== phrase.join()) continue;
    const others = findSlowly(words, rest, gap, end, end + gap);
    if (others) return [start, ...others];
  }
  return null;
}

test('finds the leftmost placement that backtracking finds', () => {
  const word = fc.constantFrom('a', 'b', 'c');
  const phrases = fc.array(fc.array(word, { minLength: 1, maxLength: 2 }), {
    minLength: 1,
    maxLength: 4,
  });
  const words = fc.array(word, { maxLength: 30, size: 'max' });
  const property = fc.property(
    words,
    phrases,
    fc.constantFrom(0, 1, 3, Infinity),
    (words, phrases, gap) => {
      expect(findMatch(words, phrases, { gap })).toEqual(findSlowly(words, phrases, gap));
    },
  );
  fc.assert(property, { numRuns: 1000 });
});
