import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sectionsOf } from './groups.js';

const three = (prefix) => ['a', 'b', 'c'].map((name) => `${prefix}${name}.html`);
const names = (ids) => sectionsOf(ids).map(({ name, ids }) => `${name} ${ids.length}`);

test.each([
  [
    'folders',
    ['http://a.test/', ...three('http://a.test/docs/'), ...three('http://a.test/blog/2020/')],
    ['blog/ 3', 'docs/ 3'],
  ],
  ['hosts', [...three('http://a.test/'), ...three('http://ab.test/')], ['a.test/ 3', 'ab.test/ 3']],
  ['Windows folders', [...three('C:\\in\\'), ...three('C:\\out\\')], ['in\\ 3', 'out\\ 3']],
  [
    'the first word of the names in one folder',
    [...three('/d/sql-'), ...three('/d/GEN0'), ...three('/d/MidiX'), '/d/index.html'],
    ['GEN 3', 'Midi 3', 'sql- 3'],
  ],
  [
    'the folders inside one that holds nearly all',
    ['/index.html', ...['x', 'y', 'z'].flatMap((name) => three(`/v2/${name}/`))],
    ['x/ 3', 'y/ 3', 'z/ 3'],
  ],
  ['nothing, if the ids are plain numbers', ['1', '2', '3', '4'], []],
  ['nothing inside a query', [...three('/p?to=/a/'), ...three('/p?to=/b/')], []],
])('splits by %s', (_, ids, expected) => {
  expect(names(ids)).toEqual(expected);
});

test('a section is exactly the ids that start with its prefix', () => {
  const unit = fc.constantFrom('ab', 'AB', 'Ab', '/', '-', '1', '?');
  const idLists = fc.uniqueArray(fc.string({ unit, maxLength: 4 }), { size: 'large' });
  fc.assert(
    fc.property(idLists, (ids) => {
      for (const { selector, ids: members } of sectionsOf(ids)) {
        expect(members).toEqual(
          ids.filter((id) => id.startsWith(selector.slice('url:'.length, -1))),
        );
      }
    }),
  );
});
