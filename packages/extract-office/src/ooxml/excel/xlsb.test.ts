import { f64, join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { expect, test } from 'vitest';
import { ooxml, relationships } from '../../../test/ooxml.js';
import { fuzzPackage, readOffice } from '../../../test/reading.js';

const sevenBits = (n) => (n < 0x80 ? u8(n) : join(u8((n & 0x7f) | 0x80), sevenBits(n >> 7)));
const record = (type, ...body) => join(sevenBits(type), sevenBits(join(body).length), body);
const string = (text) => join(u32(text.length), utf16(text));
const row = (index) => record(0, u32(index), zeros(13));
const cell = (type, column, style, value) => record(type, u32(column, style), value);

const font = (flags, script) =>
  record(43, u16(220, flags, 400, script), zeros(13), string('Arial'));
const raised = (text, from) => join(u8(1), string(text), u32(1), u16(from, 2));

const workbook = (sheet) => ({
  ...ooxml('xl/workbook.bin', '', {}),
  '[Content_Types].xml':
    '<Types ContentType="application/vnd.ms-excel.sheet.binary.macroEnabled.main"/>',
  'xl/workbook.bin': join(
    record(153, zeros(12)),
    record(156, zeros(8), string('rId1'), string('Tides')),
  ),
  'xl/_rels/workbook.bin.rels': relationships(
    'rId1 worksheet sheet.bin',
    's styles styles.bin',
    't sharedStrings strings.bin',
  ),
  'xl/_rels/sheet.bin.rels': relationships('c comments comments.bin'),
  'xl/strings.bin': join(record(19, u8(0), string('Port_x0041_')), record(19, raised('232', 1))),
  'xl/styles.bin': join(
    [record(615), record(44, u16(164), string('yyyy-mm-dd')), record(616)],
    [record(611), font(0, 0), font(8, 0), font(0, 1), record(612)],
    record(47, u16(0, 9, 0)),
    [
      record(617),
      [0, 9, 164].map((format) => record(47, u16(0, format, 0))),
      record(47, u16(0, 0, 1)),
      record(618),
    ],
  ),
  'xl/comments.bin': join(record(635, zeros(36)), record(637, u8(0), string('Measured'))),
  'xl/sheet.bin': join(sheet, record(146)),
});

const CELLS = [
  [row(0), cell(7, 0, 0, u32(0)), cell(6, 1, 0, string('Share')), cell(8, 2, 0, string('Day'))],
  [row(1), cell(2, 1, 1, u32((20 << 2) | 3)), cell(5, 2, 2, f64(45_292))],
  [row(2), cell(4, 0, 0, u8(1)), cell(11, 2, 0, u8(7))],
];

test('reads an xlsb workbook as it does an xlsx', async () => {
  const { text, warnings } = await readOffice(workbook(CELLS));
  expect(text).toContain('Tides\nPort_x0041_\tShare\tDay\n\t20%\t2024-01-01\nTRUE\t\t#DIV/0!');
  expect(text).toContain('Measured');
  expect(warnings).toEqual([]);
});

test('keeps raised and struck text', async () => {
  const cells = [cell(7, 0, 0, u32(1)), cell(62, 1, 0, raised('m2', 1)), cell(5, 2, 3, f64(20))];
  const { body } = await readOffice(workbook([row(0), cells]));
  expect(body).toMatch(/2<sup>32<\/sup>.*m<sup>2<\/sup>.*<(s|del)>20</);
});

test('reads records that lie across chunks, and says when the last is cut', async () => {
  const rows = Array.from({ length: 9000 }, (_, i) =>
    join(row(i), cell(6, 0, 0, string(`row ${i}`))),
  );
  const parts = workbook([Buffer.concat(rows)]);
  expect((await readOffice(parts)).text.match(/row \d+/g)).toHaveLength(9000);
  const cut = await readOffice({ ...parts, 'xl/sheet.bin': join(CELLS).subarray(0, -1) });
  expect(cut).toMatchObject({
    text: expect.stringContaining('TRUE'),
    warnings: [{ code: 'truncated' }],
  });
});

test('counts its styles among what is held', async () => {
  const styles = Buffer.concat([record(617), ...Array(5000).fill(record(47, u16(0, 9, 0)))]);
  const limits = { maxHeldBytes: 100_000 };
  await expect(
    readOffice({ ...workbook(CELLS), 'xl/styles.bin': styles }, { limits }),
  ).rejects.toMatchObject({ code: 'limit-exceeded' });
  expect((await readOffice(workbook(CELLS), { limits })).warnings).toEqual([]);
});

test('survives damage', () => fuzzPackage(workbook(CELLS)));
