import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerpt, findPassage, findQuery, paragraphsOf } from './marks.js';

const marked = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

describe('findQuery', () => {
  test.each([
    ['tide', 'Tide, tides and a riptide', ['Tide']],
    ['tide*', 'Tide, tides and a riptide', ['Tide', 'tides']],
    ['"high tide" -mud', 'high mud at high\n tide', ['high\n tide']],
    ['-"high tide" mud', 'mud at high tide', ['mud']],
    ['干潟', 'この干潟には', ['干潟']],
    ['PDF', 'このPDFを', ['PDF']],
    ['( [ \\ *', 'a ( [ \\ *', []],
  ])('marks %s', (query, text, expected) => {
    expect(marked(text, findQuery(text, query))).toEqual(expected);
  });
});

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
    const part = excerpt({ text, highlights: findQuery(text, 'four seven') }, 8);
    expect(part.text).toBe('three four five');
    expect(marked(part.text, part.highlights)).toEqual(['four']);
  });

  test('never splits a character', () => {
    const text = `${'🎵'.repeat(9)}x${'🎵'.repeat(9)}`;
    expect(excerpt({ text, highlights: findQuery(text, 'x') }, 3).text).toBe('🎵x🎵');
  });
});

test('paragraphsOf shares out a highlight that runs over lines', () => {
  const text = 'at high\r\n \r\ntide today';
  const paragraphs = paragraphsOf({ text, highlights: findQuery(text, '"high tide"') });
  expect(paragraphs.map((each) => [each.text, marked(each.text, each.highlights)])).toEqual([
    ['at high', ['high']],
    ['tide today', ['tide']],
  ]);
});
