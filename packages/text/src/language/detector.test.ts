import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectLanguage, loadLanguageDetector } from './index.js';

const GERMAN = 'Die Bibliothek öffnet jeden Morgen um neun Uhr und schließt am späten Abend. ';

test.each([
  ['en', 'The library opens at nine, and you can borrow books from the desk that is by the door.'],
  ['en', 'This is a test document.'],
  ['de', GERMAN],
  ['de', 'Guten Morgen, wie geht es dir?'],
  ['fr', 'Ceci est un test.'],
  ['nb', 'Jeg vet ikke hva biblioteket koster, men hun sier at det ikke er mye.'],
  ['nn', 'Eg veit ikkje kva biblioteket kostar, men ho seier at det ikkje er mykje.'],
  ['ms', 'Perpustakaan itu ditutup kerana kerajaan mahu membina bangunan yang berbeza.'],
  ['ru', 'Библиотека открывается в девять часов, каталог работает на PostgreSQL и Linux.'],
  ['he', 'הספרייה נפתחת בכל בוקר בשעה תשע ונסגרת בערב.'],
  ['el', 'Η βιβλιοθήκη ανοίγει στις εννέα.'],
  ['ja', 'PostgreSQL の index を作成します。'],
  ['zh', '图书馆每天早上九点开门。'],
  ['ko', '도서관은 아홉 시에 문을 엽니다.'],
])('recognises %s', async (language, text) => {
  expect(await detectLanguage(text)).toBe(language);
});

test.each([
  '',
  '12 34.5 + 6',
  'Index',
  'α = 0.05',
  '🎵 🎵 🎵',
  'asdf qwer zxcv hjkl',
  'aaaa '.repeat(50),
  'https://example.com/the/way/to/it me@example.com',
])('cannot tell for %j', async (text) => {
  expect(await detectLanguage(text)).toBeNull();
});

test.each([
  'Left column line 1\nLeft column line 2\nRight column line 1\nRight column line 2',
  'Static to Static\nDynamic to Static\nDynamic to Dynamic',
  'Header\nFoo: bar ABC: DEF',
  'Meeting at ten tomorrow',
  'Test Title\nTest Artist\nTest Album Artist\nTest Composer',
  'int fd;\nchar buf[SIZE];\nfd = lo_open(conn, lobjId, INV_READ);\nif (fd < 0) exit(conn);',
])('takes %j for English or nothing', async (text) => {
  expect(['en', null]).toContain(await detectLanguage(text));
});

test.each([
  ['pt', 'Índice', 'pt-BR'],
  ['ja', '東京都港区', 'ja'],
  ['de', GERMAN, 'en-US'],
  ['de', 'Öffnungszeiten\nGebühren\nBücher und Zeitungen\nKontakt', undefined],
  [null, 'Index', 'ja'],
  [null, 'Index', 'x-default'],
  [null, '12 34', 'en'],
])('gives %s for %j, declared as %s', async (language, text, declared) => {
  expect(await detectLanguage(text, { declared })).toBe(language);
});

test('goes by the whole text and not by its opening', async () => {
  const menu = 'Home About us Contact the team and read the news. '.repeat(30);
  expect(await detectLanguage(menu + GERMAN.repeat(200))).toBe('de');
});

test('gives any text a two-letter code or null, the same through both functions', async () => {
  const detect = await loadLanguageDetector();
  const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...GERMAN.split(' ')));
  await fc.assert(
    fc.asyncProperty(fc.array(word), async (words) => {
      const language = detect(words.join(' '));
      expect(String(language)).toMatch(/^(?:[a-z]{2}|null)$/);
      expect(await detectLanguage(words.join(' '))).toBe(language);
    }),
  );
});
