import { expect, test } from 'vitest';
import { formatBytes, formatDuration, languageName, percent, shortName } from './format.js';

test('percent shows 0% and 100% only when they are exact', () => {
  const shares = [0, 0.00001, 0.004, 0.5, 0.9999, 1];
  expect(shares.map(percent)).toEqual(['0%', '<0.1%', '0.4%', '50%', '99%', '100%']);
});

test('sizes and durations take the unit that suits them', () => {
  expect([0, 999, 1500, 2e9].map(formatBytes)).toEqual(['0 bytes', '999 bytes', '1.5 kB', '2 GB']);
  expect([1.26, 119.7].map(formatDuration)).toEqual(['1.3 s', '2 min 0 s']);
});

test('a language is named, unless its code is malformed', () => {
  expect(['ja', 'no such', null].map(languageName)).toEqual(['Japanese', 'no such', 'Unknown']);
});

test('a short name keeps the folder of an index page', () => {
  const ids = ['http://a.test/b/c.html', 'http://a.test/b/index.html', 'C:\\b\\c.doc', 'record-1'];
  expect(ids.map(shortName)).toEqual(['c.html', 'b/index.html', 'c.doc', 'record-1']);
});
