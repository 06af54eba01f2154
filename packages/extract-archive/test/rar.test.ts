import { crc32 } from 'node:zlib';
import { join, u8, u16, u32, zeros } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { codesOf, read, textsOf } from './archives.js';

function block(type, flags, body) {
  const header = join(u8(type), u16(flags, 7 + body.length), body);
  return join(u16(crc32(header) & 0xffff), header);
}

/** RAR 4, with its files stored. */
function rar(files, { flags = 0, archiveFlags = 0 } = {}) {
  const entries = Object.entries(files).map(([name, text]) => {
    const sizes = [u32(text.length, text.length), u8(3), u32(crc32(text), 0x50210000)];
    const rest = [u8(29, 0x30), u16(name.length), u32(0o100644), name];
    return [block(0x74, 0x8000 | flags, join(sizes, rest)), text];
  });
  return join(
    'Rar!\x1a\x07\0',
    block(0x73, archiveFlags, zeros(6)),
    entries,
    block(0x7b, 0, join()),
  );
}

const FILES = { 'tides/high.txt': 'High water', 'low.txt': 'Low water at six' };

test('reads the files of a RAR archive', async () => {
  const document = await read(rar(FILES));
  expect([textsOf(document), codesOf(document)]).toEqual([FILES, []]);
});

test.each([12, 30])('keeps what comes before a cut %i bytes from the end', async (lost) => {
  const document = await read(rar(FILES).subarray(0, -lost));
  expect(textsOf(document)['tides/high.txt']).toBe('High water');
  expect(new Set(codesOf(document))).toEqual(new Set(['truncated']));
});

test.each([{ flags: 4 }, { archiveFlags: 0x80 }])('says that it is encrypted: %o', (options) =>
  expect(read(rar(FILES, options))).rejects.toMatchObject({ code: 'encrypted' }),
);

test('keeps to the limits', () =>
  expect(read(rar(FILES), { limits: { maxEntries: 1 } })).rejects.toMatchObject({
    code: 'limit-exceeded',
  }));

test('survives damage', () => fuzz([rar(FILES)], read, { runs: 40 }));
