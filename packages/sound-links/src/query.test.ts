import { expect, test } from 'vitest';
import { searchFiles } from './search.js';

const fileOf = (name, anchor, tags) => ({
  url: `http://a.test/${name}.mp3`,
  tags,
  links: [{ before: 'Hear the', anchor, after: '' }],
});
const FILES = [
  fileOf('CurlewTrill', 'evening song'),
  fileOf('curlew2', 'song of the evening'),
  fileOf('bittern', 'boom', { artist: 'Paul McCartney' }),
];

test.each([
  ['curlew', [0, 1]],
  ['"evening song"', [0]],
  ['“the evening song”', [0]],
  ['curlew -trill', [1]],
  ['curlew -"evening song"', [1]],
  ['bitt*', [2]],
  ['mccart*', [2]],
  ['"even song"', []],
  ['"evening song" OR boom', [0, 2]],
  ['curlew bitt*', [2]],
])('a search for %s has the syntax of one for documents', (query, expected) => {
  expect(
    searchFiles(FILES, query)
      .map(({ file }) => file)
      .sort(),
  ).toEqual(expected);
});
