import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerpt, findPassage, nextAfter } from './marks.js';

const marked = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

describe('findPassage', () => {
  test('ignores spacing, and reads no character as syntax', () => {
    const text = 'Costs (a+b)\n\t$5. Costs aab 5.';
    expect(marked(text, findPassage(text, 'Costs (a + b) $5.'))).toEqual(['Costs (a+b)\n\t$5.']);
  });

  test('finds any passage in itself', () => {
    const passages = fc.string({ unit: 'binary' }).filter((text) => text.trim() !== '');
    fc.assert(
      fc.property(passages, (text) => {
        expect(marked(text, findPassage(text, text))).toEqual([text.trim()]);
      }),
    );
  });
});

describe('excerpt', () => {
  test('cuts between words', () => {
    const text = 'one two three four five six seven';
    const part = excerpt(
      { text, highlights: ['four', 'seven'].flatMap((word) => findPassage(text, word)) },
      8,
    );
    expect(part.text).toBe('three four five');
    expect(marked(part.text, part.highlights)).toEqual(['four']);
  });

  test('never splits a character', () => {
    const text = `${'🎵'.repeat(9)}x${'🎵'.repeat(9)}`;
    expect(excerpt({ text, highlights: findPassage(text, 'x') }, 3).text).toBe('🎵x🎵');
  });
});

test('of a passage that recurs, the one under its heading is found', () => {
  const text = 'See Dunlin below. Curlew: none seen. Dunlin: none seen.';
  const under = (heading) =>
    nextAfter(findPassage(text, heading), findPassage(text, 'none seen')).start;
  expect(['Dunlin', 'Curlew', ''].map(under)).toEqual([45, 26, 26]);
});
