import { f64, join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { encryptBlocks, officeRc4 } from './ciphers.js';
import { fuzzStreams, markupOf, PICTURE, read } from './read.js';

const record = (type, ...body) => join(u16(type, join(body).length), body);
const begin = (kind, revision = 0x600) => record(0x809, u16(revision, kind), zeros(12));
const END = record(0x0a);
const wide = (text) => join(u16(text.length), u8(1), utf16(text));
const label = (row, column, text) => record(0x204, u16(row, column, 0), wide(text));
const style = (format) => record(0xe0, u16(0, format), zeros(16));
const formula = (column, result) => record(0x06, u16(0, column, 0), result, zeros(8));
const drawnText = (kind, text) => [
  record(0x5d, u16(0x15, 18, kind)),
  record(0x1b6, zeros(10), u16(text.length), zeros(6)),
  record(0x3c, u8(0), text),
  record(0x3c, zeros(16)),
];

function workbook(cells, globals = []) {
  const head = (offset) =>
    join(begin(5), globals, record(0x85, u32(offset), u16(0), u8(4, 0), 'Data'), END);
  return { Workbook: join(head(head(0).length), begin(0x10), cells, END) };
}

async function cellsOf(file, options) {
  return [...markupOf(await read(file, options)).matchAll(/<td>(.*?)<\/td>/g)].map(
    ([, text]) => text,
  );
}

const NUMBERS = workbook(
  [
    record(0x203, u16(0, 0, 1), f64(0.125)),
    record(0x203, u16(0, 1, 2), f64(45_000)),
    record(0x27e, u16(0, 2, 0), u32((-7 << 2) | 2)),
    record(0xbd, u16(0, 3), u16(0), u32((1234 << 2) | 3), u16(0), u32(0x3ff80000), u16(4)),
    formula(5, f64(3)),
    formula(6, u16(0, 0, 0, 0xffff)),
    record(0x207, wide('joined')),
    formula(7, u16(1, 1, 0, 0xffff)),
    record(0x205, u16(0, 8, 0), u8(7, 1)),
  ],
  [record(0x41e, u16(164), wide('yyyy-mm-dd')), style(0), style(10), style(164)],
);
const STRINGS = workbook(
  [0, 1, 2].map((index) => record(0xfd, u16(0, index, 0), u32(index))),
  [
    record(0xfc, u32(3, 3), u16(5), u8(0), 'ab'),
    record(0x3c, u8(1), utf16('é\ud83c')),
    record(0x3c, u8(1), utf16('\udfb5'), u16(4), u8(0xc), u16(1), u32(6), 'rich', zeros(7)),
    record(0x3c, zeros(3), wide('last')),
  ],
);
const URL_MONIKER = Buffer.from('e0c9ea79f9bace118c8200aa004ba90b', 'hex');
const ASIDES = workbook(
  [
    record(0x14, wide('&CDraft &P')),
    label(0, 0, 'Site'),
    drawnText(0x19, 'Check'),
    drawnText(6, 'Boxed'),
    [begin(0x20), record(0x100d, u16(0), u8(5, 0), 'Trend'), label(0, 1, 'cached'), END],
    record(0x1b8, zeros(24), u32(2, 3), URL_MONIKER, u32(42), utf16('https://example.com/\0')),
  ],
  [record(0xeb, PICTURE)],
);
const BIFF5 = join(
  begin(5, 0x500),
  record(0x42, u16(1251)),
  record(0x85, zeros(6), u8(1), 'S'),
  END,
  begin(0x10, 0x500),
  record(0x204, u16(0, 0, 0, 3), '\xcc\xe8\xf0'),
  record(0x1c, u16(0, 0, 4), 'Note'),
  END,
);
const BIFF2 = join(
  record(0x09, u16(2, 0x10)),
  record(0x04, u16(0, 0), zeros(3), u8(3), 'Old'),
  record(0x02, u16(0, 1), zeros(3), u16(12)),
  END,
);

test('shows values as their cells do', async () => {
  expect(await cellsOf(NUMBERS)).toEqual([
    '12.50%',
    '2023-03-15',
    '-7',
    '12.34',
    '1.5',
    '3',
    'joined',
    'TRUE',
    '#DIV/0!',
  ]);
});

test('counts dates from 1904 where the workbook says so', async () => {
  expect(
    await cellsOf(workbook(record(0x203, u16(0, 0, 0), f64(1)), [record(0x22, u16(1)), style(15)])),
  ).toEqual(['2-Jan-04']);
});

test('joins shared strings across records, whose width may change', async () => {
  expect(await cellsOf(STRINGS)).toEqual(['abé🎵', 'rich', 'last']);
});

test('orders cells that are stored out of order', async () => {
  const document = await read(workbook([label(9, 0, 'c'), label(0, 1, 'b'), label(0, 0, 'a')]));
  expect(markupOf(document)).toBe(
    '<div class="page"><h1>Data</h1><table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table></div>',
  );
});

test('reads links, text boxes, charts, comments, headers and pictures', async () => {
  const document = await read(ASIDES);
  expect(markupOf(document)).toContain(
    '<td><a href="https://example.com/">Site</a></td></tr></table><div class="text-box"><p>Boxed</p></div><div class="chart"><p>Trend</p></div><div class="comments"><p>Check</p></div><div class="header-footer"><p>Draft</p></div>',
  );
  expect(document.embedded.map(({ mime }) => mime)).toEqual(['image/png']);
});

test('reads Excel 5 and Excel 2', async () => {
  expect((await read({ Book: BIFF5 })).text.split(/\s+/).filter(Boolean)).toEqual([
    'S',
    'Мир',
    'Note',
  ]);
  expect(await cellsOf(BIFF2)).toEqual(['Old', '12']);
});

function encrypted(password) {
  const cipher = officeRc4(password);
  const filePass = record(0x2f, u16(1), cipher.header);
  const plain = workbook(label(0, 0, 'x'.repeat(700)), filePass).Workbook;
  const Workbook = encryptBlocks(plain, cipher, 1024);
  for (let at = 0; at < plain.length; at += 4 + plain.readUInt16LE(at + 2)) {
    const clear = { 2057: 16, 47: filePass.length - 4, 133: 4 }[plain.readUInt16LE(at)] ?? 0;
    plain.copy(Workbook, at, at, at + 4 + clear);
  }
  return { Workbook };
}

test('decrypts with the password, or with Excel’s default one', async () => {
  expect(await cellsOf(encrypted('open'), { password: 'open' })).toEqual(['x'.repeat(700)]);
  expect(await cellsOf(encrypted('VelvetSweatshop'))).toEqual(['x'.repeat(700)]);
  await expect(read(encrypted('open'))).rejects.toMatchObject({ code: 'encrypted' });
});

test('keeps what a cut workbook still holds, and refuses one cut before its sheets', async () => {
  const { Workbook } = workbook([label(0, 0, 'kept'), label(1, 0, 'lost')]);
  const document = await read({ Workbook: Workbook.subarray(0, -8) });
  expect([document.text.includes('kept'), document.warnings[0].code]).toEqual([true, 'truncated']);
  await expect(read({ Workbook: Workbook.subarray(0, 30) })).rejects.toMatchObject({
    code: 'truncated',
  });
});

test('skips a damaged record with a warning', async () => {
  const document = await read(workbook([record(0x203, u16(0)), label(1, 0, 'kept')]));
  expect([document.text.includes('kept'), document.warnings[0].code]).toEqual([true, 'malformed']);
});

test('survives mutation', async () => {
  for (const file of [NUMBERS, STRINGS, ASIDES, { Book: BIFF5 }]) await fuzzStreams(file);
  await fuzz([BIFF2], read);
});

test('keeps raised runs, and the strike of a cell', async () => {
  const font = (flags, script) =>
    record(0x31, u16(200, flags, 0, 400, script, 0, 0), u8(5, 0), 'Arial');
  const file = workbook(
    [record(0xfd, u16(0, 0, 0), u32(0)), record(0x203, u16(0, 1, 1), f64(7))],
    [
      font(0, 0),
      font(0, 1),
      font(8, 0),
      style(0),
      record(0xe0, u16(2, 0), zeros(16)),
      record(0xfc, u32(1, 1), u16(3), u8(8), u16(1), '108', u16(2, 1)),
    ],
  );
  expect(await cellsOf(file)).toEqual(['10<sup>8</sup>', '<del>7</del>']);
});

test('keeps the look of a cell that is also a link', async () => {
  const struck = record(0x31, u16(200, 8), zeros(10), u8(5, 0), 'Arial');
  const link = record(0x1b8, zeros(24), u32(2, 3), URL_MONIKER, u32(20), utf16('http://a/\0'));
  expect(await cellsOf(workbook([label(0, 0, 'Old'), link], [struck, style(0)]))).toEqual([
    '<a href="http://a/"><del>Old</del></a>',
  ]);
});
