import { join, u16, u32, zeros } from '@weblode/test-support/bytes';
import { expect, test } from 'vitest';
import { buildDoc, buildWord6, run, sprm } from './build-doc.js';
import { cryptoApiRc4, encryptBlocks, officeRc4 } from './ciphers.js';
import { fuzzStreams, markupOf, PICTURE, read } from './read.js';

const item = (text, list, level) =>
  run(text, { paragraph: [sprm(0x460b, list, 0), sprm(0x260a, level)] });
const cell = (text) => run(`${text}\x07`, { paragraph: sprm(0x2416, 1) });
const ROW_END = run('\x07', { paragraph: [sprm(0x2416, 1), sprm(0x2417, 1)] });
const HEADINGS = [
  run('Tides\r', { style: 1 }),
  run('潮汐\r', { style: 2 }),
  run('Twice ', { character: sprm(0x835, 1) }),
  run('a\vday\r'),
];
const LISTS = [
  item('one\r', 1, 0),
  item('sub\r', 1, 1),
  item('two\r', 1, 0),
  item('again\r', 1, 1),
  item('dot\r', 2, 0),
];
const TABLE = [cell('a'), cell(''), ROW_END, cell('c'), cell('d'), ROW_END, run('after\r')];
const FIELDS = [
  run('\x13 HYPERLINK "https://example.com/" \\l "top"\x14Home\x15, page \x13 PAGE \x143\x15\r'),
];
const markup = async (stories) => markupOf(await read(buildDoc(stories)));

test('keeps headings, emphasis and line breaks', async () => {
  expect(await markup({ body: HEADINGS })).toBe(
    '<h1>Tides</h1><h2>潮汐</h2><p><b>Twice </b>a<br/>day</p>',
  );
});

test('counts list numbers, restarting the deeper levels', async () => {
  expect(await markup({ body: LISTS })).toBe(
    '<ol><li type="none"><span class="item-label">1. </span>one<ol><li type="none"><span class="item-label">1.a) </span>sub</li></ol></li><li type="none"><span class="item-label">2. </span>two<ol><li type="none"><span class="item-label">2.a) </span>again</li></ol></li></ol><ul><li>dot</li></ul>',
  );
});

test('rebuilds a table with its empty cells', async () => {
  expect(await markup({ body: TABLE })).toBe(
    '<table><tr><td><p>a</p></td><td></td></tr><tr><td><p>c</p></td><td><p>d</p></td></tr></table><p>after</p>',
  );
});

test('shows the results of fields, and not their instructions', async () => {
  expect(await markup({ body: FIELDS })).toBe(
    '<p><a href="https://example.com/#top">Home</a>, page 3</p>',
  );
});

test('leaves out tracked deletions', async () => {
  expect(
    await markup({ body: [run('not ', { character: sprm(0x800, 1) }), run('agreed\r')] }),
  ).toBe('<p>agreed</p>');
});

test('writes notes, comments, text boxes and headers after the body', async () => {
  const stories = {
    body: [run('B\x02\r')],
    footnotes: [run('\x02F\r')],
    headers: [run('\rH\r')],
    comments: [run('\x05C\r')],
    endnotes: [run('\r')],
    textBoxes: [run('T\r')],
  };
  expect(await markup(stories)).toBe(
    '<p>B</p><div class="text-box"><p>T</p></div><div class="footnotes"><p>F</p></div><div class="comments"><p>C</p></div><div class="header-footer"><p>H</p></div>',
  );
});

test('puts the pieces of a fast save in order', async () => {
  const pieces = join(u32(0, 2, 5), u16(0), u32(1024 + 6), u16(0, 0), u32(1024), u16(0));
  expect(markupOf(await read(buildDoc({ body: [run('cd\rab')] }, { pieces })))).toBe('<p>abcd</p>');
});

test('refuses pieces that repeat the file without end', async () => {
  const starts = Array.from({ length: 101 }, (_, i) => i * 1000);
  const pieces = join(u32(...starts), Array(100).fill(zeros(8)));
  await expect(read(buildDoc({ body: [run('a\r')] }, { pieces }))).rejects.toMatchObject({
    code: 'malformed',
  });
});

test('reads Word 6 in the code page of its locale', async () => {
  expect(markupOf(await read(buildWord6('\xcc\xe8\xf0\r', 0x419)))).toBe('<p>Мир</p>');
});

test('embeds pictures and objects', async () => {
  const document = await read({
    ...buildDoc({ body: [run('\x01\r', { character: sprm(0x6a03, 0, 0, 0, 0) })] }),
    Data: join(u32(68 + PICTURE.length), zeros(64), PICTURE),
    ObjectPool: { _1: buildDoc({ body: [run('Inner\r')] }) },
  });
  expect(document.embedded.map(({ mime, text }) => [mime, text.trim()])).toEqual([
    ['image/png', ''],
    ['application/msword', 'Inner'],
  ]);
});

test('names a packaged file in the text', async () => {
  const native = join(u32(0), u16(2), 'fees.txt\0\0', u16(0, 3), u32(0, 4), 'None');
  const document = await read({
    ...buildDoc({ body: [run('\x01\r')] }),
    ObjectPool: { _1: { '\x01Ole10Native': native } },
  });
  expect([document.text.trim(), document.embedded[0].text.trim()]).toEqual(['fees.txt', 'None']);
});

test.each([officeRc4, cryptoApiRc4])('decrypts with %o', async (scheme) => {
  const cipher = scheme('open');
  const plain = buildDoc({ body: [run('Secret\r')] }, { tableStart: cipher.header });
  plain.WordDocument[11] |= 1;
  const [main, table] = Object.values(plain).map((bytes) => encryptBlocks(bytes, cipher, 512));
  plain.WordDocument.copy(main, 0, 0, 68);
  cipher.header.copy(table);
  const file = { WordDocument: main, '1Table': table };
  expect(markupOf(await read(file, { password: 'open' }))).toBe('<p>Secret</p>');
  await expect(read(file)).rejects.toMatchObject({ code: 'encrypted' });
});

test('names a missing stream', async () => {
  const { WordDocument } = buildDoc({ body: HEADINGS });
  await expect(read({ WordDocument })).rejects.toThrow('no "1Table" stream');
});

test('survives mutation', async () => {
  await fuzzStreams(buildDoc({ body: [HEADINGS[0], LISTS[1], cell('a'), ROW_END, ...FIELDS] }));
  await fuzzStreams(buildWord6('Old text\r', 0x409));
});
