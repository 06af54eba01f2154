import { words } from '@weblode/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cssSelectorOf, formatPattern, parsePattern } from '../index.js';

test.each([
  ['H2 # Local  Search~tour', ['h2'], [['local', 'search'], ['tour']]],
  ['.Price o:p # ＵＳＤ', ['.Price', 'o:p'], [['usd']]],
  ['.# a~b # e-mail', ['.#', 'a~b'], [['e', 'mail']]],
  ['天気予報', [], [['天気', '予報']]],
  ['"天気予報"', [], [['天気予報']]],
  ['"local search"', [], [['local', 'search']]],
])('reads %s', (text, tags, phrases) => {
  expect(parsePattern(text)).toEqual({ tags, phrases });
});

test.each([
  ['', 'it has no word'],
  ['h2 #', 'it has no word'],
  ['# oak', 'no tag before the #'],
  ['h2#oak', 'needs a space'],
  ['h2 # a # b', 'two #'],
  ['oak ~', 'a ~ needs a word'],
  ['oak ~ ~ elm', 'a ~ needs a word'],
  ['ul > li # oak', '> is neither a tag nor a .class'],
  ['oak|elm', 'a | needs a space'],
])('refuses %j', (text, cause) => {
  const refusal = { code: 'invalid-pattern', message: expect.stringContaining(cause) };
  expect(() => parsePattern(text)).toThrow(expect.objectContaining(refusal));
});

test('the words of any text are printed so that they read back', () => {
  const texts = fc
    .string({ unit: 'binary', maxLength: 30 })
    .filter((text) => words(text).length > 0);
  const property = fc.property(texts, (text) => {
    const pattern = { tags: ['p'], phrases: [words(text)] };
    expect(parsePattern(formatPattern(pattern))).toEqual(pattern);
  });
  // Lower-casing this letter gives a pair that normalising again would fuse.
  fc.assert(property, { numRuns: 500, examples: [['J\u030c']] });
});

test.each([
  ['oak', null],
  ['table a # oak', 'table a'],
  ['.price em # oak', '.price em'],
  ['li .a .b # oak', 'li.a.b, li.a .b, li .a.b, li .a .b'],
  ['.2xl:w-1/2 o:p # oak', '.\\32 xl\\:w-1\\/2 o\\:p'],
])('the selector of %s is %s', (text, selector) => {
  expect(cssSelectorOf(parsePattern(text))).toBe(selector);
});
