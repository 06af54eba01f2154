import { fuzz } from '@weblode/test-support/fuzz';
import { describe, expect, test } from 'vitest';
import { read } from '../../test/read.js';

const FIRST = 'Le café près de la forêt ouvre à midi';
const SECOND = 'et la crème brûlée y coûte 5 €';
const to1252 = (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

const FILES = {
  'a.txt': `${FIRST}\n${SECOND}\n`,
  'a.csv': `${FIRST}\n"${SECOND}"\n`,
  'a.html': `<html><meta charset="utf-8">\n<p>${FIRST}\n<p>${SECOND}\n`,
  'a.xml': `<?xml version="1.0" encoding="UTF-8"?>\n<a><b>${FIRST}</b>\n<b>${SECOND}</b></a>\n`,
};

// An editor that saves in another encoding leaves the file's own declaration as it was.
describe.each([
  ['UTF-8 with a mark', 'utf-8', (text) => Buffer.from(`\ufeff${text}`)],
  ['CRLF', 'utf-8', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', 'utf-8', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16LE', 'utf-16le', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16BE', 'utf-16be', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16LE with no mark', 'utf-16le', utf16],
  ['windows-1252', 'windows-1252', to1252],
])('saved as %s', (_, charset, save) => {
  test.each(Object.entries(FILES))('%s reads the same', async (name, source) => {
    const { mime, text } = await read(source, { name });
    expect(text).toBe(`${FIRST}\n${SECOND}`);
    expect(await read(save(source), { name })).toMatchObject({ mime, text, charset, warnings: [] });
  });
});

test('a guess waits for the first accent, however late', async () => {
  const { text, charset } = await read(to1252(`${'plain words\n'.repeat(20_000)}${SECOND}`));
  expect([text.slice(-SECOND.length), charset]).toEqual([SECOND, 'windows-1252']);
});

test('a declared charset is believed', async () => {
  const { text } = await read([0xc4, 0xc1], { type: 'text/plain; charset=KOI8-R' });
  expect(text).toBe('да');
});

test("a page gives its metadata, but cannot set the reader's", async () => {
  const { metadata } = await read(`<html lang=fr><title> A </title><meta name=Author content=B>
    <meta name="X-TIKA:content" content=C>`);
  expect(metadata).toMatchObject({ 'dc:title': 'A', 'dc:creator': 'B', 'Content-Language': 'fr' });
  expect(metadata).not.toHaveProperty('X-TIKA:content');
});

test("XHTML's empty script does not swallow the page", async () => {
  const page = '<html xmlns="http://www.w3.org/1999/xhtml"><script src="a"/><p>b</p></html>';
  expect((await read(page)).text).toBe('b');
});

test('survives fuzzing', () =>
  fuzz(
    [FILES['a.txt'], FILES['a.html']].flatMap((text) => [to1252(text), utf16(text)]),
    read,
  ));
