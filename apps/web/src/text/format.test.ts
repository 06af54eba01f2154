import { expect, test } from 'vitest';
import {
  formatDuration,
  formatName,
  formatSize,
  languageName,
  namesAmong,
  percent,
  shortName,
} from './format.js';

test('percent shows 0% and 100% only when they are exact', () => {
  const shares = [0, 0.00001, 0.004, 0.5, 0.9999, 1];
  expect(shares.map(percent)).toEqual(['0%', '<0.1%', '0.4%', '50%', '99%', '100%']);
});

test('sizes and durations take the unit that suits them', () => {
  expect([0, 999, 1500, 2e9].map(formatSize)).toEqual(['0 B', '999 B', '1.5 kB', '2.0 GB']);
  expect([1.26, 119.7].map(formatDuration)).toEqual(['1.3 s', '2 min 0 s']);
});

test('a language is named, unless its code is malformed', () => {
  expect(['ja', 'no such', null].map(languageName)).toEqual(['Japanese', 'no such', 'Unknown']);
});

test('a short name keeps the folder of an index page', () => {
  const ids = ['http://a.test/b/c.html', 'http://a.test/b/index.html', 'C:\\b\\c.doc', 'record-1'];
  expect(ids.map(shortName)).toEqual(['c.html', 'b/index.html', 'c.doc', 'record-1']);
});

test('files of one name show as many folders as tell them apart', () => {
  const ids = ['/x/a/2020/r.pdf', '/x/b/2020/r.pdf', 'upload:c/r.pdf', 'http://a.test/caf%C3%A9/'];
  expect(ids.map(namesAmong(ids))).toEqual(['a/2020/r.pdf', 'b/2020/r.pdf', 'c/r.pdf', 'café/']);
});

test('a format has the name that people know', () => {
  const types = ['application/pdf', 'image/svg+xml', 'application/msword', 'text/x-python'];
  expect(types.map(formatName)).toEqual(['PDF', 'SVG image', 'Word 97–2003', 'Python']);
});
