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

const sevenBits = (n) => (n < 0x80 ? u8(n) : join(u8((n & 0x7f) | 0x80), sevenBits(n >> 7)));

function block5(...fields) {
  const header = join(sevenBits(join(fields).length), fields);
  return join(u32(crc32(header)), header);
}

/** One compressed block, in whose code each byte stands for itself. */
function packed5(bytes) {
  // Of the 20 symbols that give code lengths, only 0 and 8 are used: one bit each.
  const lengthsOfLengths = Array.from({ length: 20 }, (_, at) =>
    at === 0 || at === 8 ? '0001' : '0000',
  );
  const lengths = '1'.repeat(256) + '0'.repeat(50 + 64 + 16 + 44);
  const data = [...bytes].map((byte) => byte.toString(2).padStart(8, '0'));
  const bits = [...lengthsOfLengths, lengths, ...data].join('');
  const body = u8(...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
  const flags = 0xc0 | ((bits.length - 1) % 8);
  return join(u8(flags, 0x5a ^ flags ^ body.length, body.length), body);
}

function rar5(files, { isPacked = false, extra = join() } = {}) {
  const entries = Object.entries(files).map(([name, text]) => {
    const [bytes, path] = [Buffer.from(text), Buffer.from(name)];
    const data = isPacked ? packed5(bytes) : bytes;
    const start = [
      u8(2, extra.length ? 3 : 2),
      extra.length ? u8(extra.length) : [],
      sevenBits(data.length),
    ];
    const file = [u8(4), sevenBits(bytes.length), sevenBits(0o100644), u32(crc32(bytes))];
    return [
      block5(start, file, sevenBits(isPacked ? 3 << 7 : 0), u8(1, path.length), path, extra),
      data,
    ];
  });
  return join('Rar!\x1a\x07\x01\0', block5(u8(1, 0, 0)), entries, block5(u8(5, 4, 0)));
}

test.each([false, true])('reads RAR 5, compressed: %s', async (isPacked) => {
  const files = { ...FILES, 'marée/潮.txt': 'Marée haute' };
  const document = await read(rar5(files, { isPacked }));
  expect([textsOf(document), codesOf(document)]).toEqual([files, []]);
});

test.each([4, 12, 30])(
  'keeps what comes before a cut %i bytes from the end of RAR 5',
  async (lost) => {
    const document = await read(rar5(FILES).subarray(0, -lost));
    expect(textsOf(document)['tides/high.txt']).toBe('High water');
    expect(new Set(codesOf(document))).toEqual(new Set(['truncated']));
  },
);

test('notices a wrong checksum in RAR 5', async () => {
  const bytes = rar5(FILES);
  bytes[bytes.indexOf('at six')] ^= 1;
  expect(codesOf(await read(bytes))).toContain('malformed');
});

test.each([
  ['files', rar5(FILES, { extra: join(u8(36, 1, 0, 0, 15), zeros(32)) })],
  ['headers', join('Rar!\x1a\x07\x01\0', block5(u8(4, 0, 0, 0, 15), zeros(16)), zeros(64))],
])('says that the %s of RAR 5 are encrypted', (_, bytes) =>
  expect(read(bytes)).rejects.toMatchObject({ code: 'encrypted' }),
);

test('survives damage to RAR 5', () => fuzz([rar5(FILES, { isPacked: true })], read, { runs: 40 }));
