import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMarkup, MarkupEncoder } from './markup.js';

const texts = fc.string({
  unit: fc.constantFrom('a', 'lighthouse', ' ', ' ', '\n', '\xa0', '"', '🌊', '\ud83c'),
});

test('gives back any text, however little of it the derived text has', () => {
  const runs = fc.array(fc.tuple(texts, fc.option(texts, { freq: 2 })));
  fc.assert(
    fc.property(runs, (pairs) => {
      const derived = pairs.map(([text, other]) => other ?? text.replace(/\s+/g, ' ')).join('\n');
      const { markup } = new MarkupEncoder().encode(
        pairs.map(([text]) => text),
        derived,
      );
      expect(decodeMarkup(markup, derived).join('')).toBe(pairs.map(([text]) => text).join(''));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('does not repeat words that the derived text has', () => {
  const steps = [{ name: 'p' }, '\n  High\n  water ', { name: 'b' }, 'at noon', null, null];
  const { markup } = new MarkupEncoder().encode(steps, 'High water at noon');
  expect(JSON.parse(markup)).toEqual([['p'], '\n  ', 4, '\n  ', 6, ['b'], 7, 0, 0]);
});
