import { expect, test } from 'vitest';
import { normalize, stopWords, words } from '../index.js';

test.each([
  ['en', "The organ isn't in the hall", ['organ', 'hall']],
  ['de', 'Die Orgel ist in der Kirche', ['orgel', 'kirche']],
  ['es', 'Este piano está en la sala', ['piano', 'sala']],
  ['pt-BR', 'O piano é da escola', ['piano', 'escola']],
  ['ru', 'Это музыка для кино', ['музыка', 'кино']],
  ['ja', 'これは音楽の歴史でした', ['音楽', '歴史']],
  ['zh', '这是我们的音乐', ['音乐']],
  ['zh_TW', '這是我們的音樂', ['音樂']],
])('leaves the content words in %s', (language, text, expected) => {
  expect(words(text).filter((word) => !stopWords(language).has(word))).toEqual(expected);
});

test('has normalised lists for 62 codes', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const lists = codes.map((code) => [...stopWords(code)]).filter((list) => list.length > 0);
  expect(lists).toHaveLength(62);
  expect(lists.flat().filter((word) => normalize(word) !== word)).toEqual([]);
});

test.each(['', 'xx', 'constructor'])('has no list for %j', (language) => {
  expect(stopWords(language).size).toBe(0);
});

test('no lone hiragana counts as a Japanese word', () => {
  expect([...'ぁべびぶぽゖ'].filter((letter) => !stopWords('ja').has(letter))).toEqual([]);
});
