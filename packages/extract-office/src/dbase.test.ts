import { join, u8, u16, u32, zeros } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { readOffice } from '../test/reading.js';

const FIELDS = [
  ['PORT', 'C', 6],
  ['DAY', 'D', 8],
  ['OPEN', 'L', 1],
  ['BOATS', 'I', 4],
];

function table(rows, { driver = 0, fields = FIELDS } = {}) {
  const rowBytes = fields.reduce((sum, field) => sum + field[2], 1);
  return join(
    [u8(3, 124, 1, 1), u32(rows.length), u16(33 + 32 * fields.length, rowBytes)],
    [zeros(17), u8(driver), zeros(2)],
    fields.map(([name, type, length]) => [
      name.padEnd(11, '\0'),
      type,
      zeros(4),
      u8(length),
      zeros(15),
    ]),
    u8(0x0d),
    rows,
  );
}

const ROWS = [
  [' Wells 20240131T', u32(12)],
  ['*Erased20240131T', u32(1)],
  [' Cley          ?', u32(0)],
];

test('reads the rows that are not deleted, each value as its type', async () => {
  const { mime, text } = await readOffice(table(ROWS));
  expect(mime).toBe('application/x-dbf');
  expect(text.trim()).toBe('PORT\tDAY\tOPEN\tBOATS\nWells\t2024-01-31\tTRUE\t12\nCley\t\t\t0');
});

test.each([
  ['the DOS code page that it names', 2, u8(0x4b, 0x94, 0x6c, 0x6e, 0x20)],
  ['UTF-8 when it names none', 0, Buffer.from('Köln')],
])('reads %s', async (_, driver, bytes) => {
  const { text } = await readOffice(table([[' ', bytes]], { driver, fields: [['CITY', 'C', 5]] }));
  expect(text).toContain('Köln');
});

test('says that memos are elsewhere, and that a file is cut', async () => {
  const withMemo = table([[' 0000000001']], { fields: [['NOTES', 'M', 10]] });
  expect((await readOffice(withMemo)).warnings[0].message).toContain('NOTES');
  await expect(readOffice(table(ROWS).subarray(0, -3))).rejects.toMatchObject({
    code: 'truncated',
  });
});

test('survives damage', () =>
  fuzz([table(ROWS)], (bytes) => readOffice(bytes, { mime: 'application/x-dbf' })));
