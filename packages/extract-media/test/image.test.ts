import { crc32 } from 'node:zlib';
import { fuzz } from '@weblode/test-support/fuzz';
import { needs } from '@weblode/test-support/programs';
import { describe, expect, test } from 'vitest';
import { bigEndian, read, render } from './media.js';

const picture = (kind) => render('color=red:s=30x20', `a.${kind}`, ['-frames:v', '1']);
const KINDS = ['jpeg', 'png', 'gif', 'tiff', 'bmp', 'webp'];

const ascii = (text) => [2, text.length + 1, Buffer.from(`${text}\0`)];
const fractions = (...values) => [
  5,
  values.length,
  Buffer.concat(values.flatMap((value) => [bigEndian(value, 4), bigEndian(1, 4)])),
];

/** A TIFF directory that starts at `offset`, with its long values after it. */
function directory(offset, fields) {
  const values = [];
  let next = offset + 6 + 12 * fields.length;
  const entries = fields.map(([tag, type, count, data]) => {
    const field = data.length > 4 ? bigEndian(next, 4) : Buffer.concat([data], 4);
    if (data.length > 4) next += values[values.push(data) - 1].length;
    return Buffer.concat([bigEndian(tag, 2), bigEndian(type, 2), bigEndian(count, 4), field]);
  });
  return Buffer.concat([bigEndian(fields.length, 2), ...entries, Buffer.alloc(4), ...values], 200);
}

const EXIF = Buffer.concat([
  Buffer.from('MM\0*\0\0\0\x08'),
  directory(8, [
    [0x010e, ...ascii('A red field')],
    [0x010f, ...ascii('Pinhole')],
    [0x0132, ...ascii('2021:03:04 05:06:07')],
    [0x8825, 4, 1, bigEndian(208, 4)],
  ]),
  directory(208, [
    [1, ...ascii('S')],
    [2, ...fractions(33, 51, 0)],
    [3, ...ascii('E')],
    [4, ...fractions(151, 12, 36)],
    [5, 1, 1, Buffer.of(1)],
    [6, ...fractions(12)],
  ]),
]);

const insert = (file, at, ...parts) =>
  Buffer.concat([file.subarray(0, at), ...parts, file.subarray(at)]);
const WITH_EXIF = {
  jpeg: (file) =>
    insert(
      file,
      2,
      Buffer.of(0xff, 0xe1),
      bigEndian(EXIF.length + 8, 2),
      Buffer.from('Exif\0\0'),
      EXIF,
    ),
  png: (file) =>
    insert(
      file,
      33,
      bigEndian(EXIF.length, 4),
      Buffer.from('eXIf'),
      EXIF,
      bigEndian(crc32(EXIF, crc32('eXIf')), 4),
    ),
  webp: (file) =>
    insert(file, file.length, Buffer.from('EXIF'), bigEndian(EXIF.length, 4).reverse(), EXIF),
};

describe.skipIf(!needs('ffmpeg'))('images', () => {
  test.each(KINDS)('measures a %s', async (kind) => {
    expect(await read(picture(kind))).toMatchObject({
      mime: `image/${kind}`,
      metadata: { 'tiff:ImageWidth': '30', 'tiff:ImageLength': '20', width: '30', height: '20' },
      warnings: [],
    });
  });

  test.each(Object.keys(WITH_EXIF))('reads the EXIF of a %s', async (kind) => {
    expect((await read(WITH_EXIF[kind](picture(kind)))).metadata).toMatchObject({
      'dc:description': 'A red field',
      'tiff:Make': 'Pinhole',
      'dcterms:modified': '2021-03-04T05:06:07',
      'geo:lat': '-33.85',
      'geo:long': '151.21',
      'geo:alt': '-12',
    });
  });

  test('refuses an image that ends before its size', async () => {
    await expect(read(picture('png').subarray(0, 18))).rejects.toMatchObject({ code: 'truncated' });
  });

  test('reads the words in a picture only when asked', { timeout: 120_000 }, async () => {
    const sign = render(
      'color=white:s=500x100,drawtext=text=Fresh bread daily:fontsize=40:x=20:y=30',
      'a.png',
      ['-frames:v', '1'],
    );
    expect((await read(sign)).text).toBe('');
    expect((await read(sign, { ocr: true })).text.trim()).toBe('Fresh bread daily');
    expect((await read(sign.subarray(0, 100), { ocr: true })).warnings).toMatchObject([
      { code: 'malformed' },
    ]);
  });

  test('survives damage', () =>
    fuzz(
      KINDS.map((kind) => WITH_EXIF[kind]?.(picture(kind)) ?? picture(kind)),
      read,
    ));
});
