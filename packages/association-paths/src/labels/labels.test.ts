import { expect, test } from 'vitest';
import { times } from '../../test/sides.js';
import { balanceLengths, indexPages, labelByKeyword, minePaths } from '../index.js';

const index = await indexPages([
  'Triggers fire',
  'a trigger and a view',
  'the keys of a view',
  'a foreign key',
  '<p>foreign<p>key',
  '東京の天気予報',
]);

const positivesOf = ({ positive }) => [...positive.keys()].filter((page) => positive[page]);

test.each([
  ['Trigger', [0, 1], ['trigger', 'triggers']],
  ['key', [3, 4], ['key']],
  ['key*', [2, 3, 4], ['key', 'keys']],
  ['foreign key', [3], ['foreign', 'key']],
  ['天気', [5], ['天気']],
])('the keyword %s labels pages %j and hides %j', (keyword, pages, hidden) => {
  const labels = labelByKeyword(index, keyword);
  expect([positivesOf(labels), labels.hidden]).toEqual([pages, hidden]);
});

test('against another keyword, a page with both is positive and one with neither is left out', async () => {
  const labels = labelByKeyword(index, 'trigger', { against: 'view' });
  expect(labels).toEqual({
    positive: [true, true, false, null, null, null],
    hidden: ['trigger', 'triggers', 'view'],
  });
  expect((await minePaths(index, labels)).rows).toMatchObject([{ pattern: 'fire' }]);
});

test.each([
  ['zebra', undefined, 'No page holds "zebra"'],
  ['trigger', 'zebra', 'No page holds "zebra"'],
  ['trigger', 'fire', 'Every page with "fire" also holds "trigger"'],
  ['!', undefined, 'holds no word'],
])('refuses %s against %s', (keyword, against, message) => {
  expect(() => labelByKeyword(index, keyword, { against })).toThrow(message);
});

test('each length bucket weighs the same on both sides', async () => {
  const lengths = [2, 3, 3, 2, 4, 7, 8, 2];
  const positive = [true, false, false, false, true, false, true, null];
  const pages = await indexPages(lengths.map((length) => times(length, () => 'w').join(' ')));
  expect(balanceLengths(pages, { positive }).weights).toEqual([100, 33, 33, 33, 100, 100, 0, 0]);
});
