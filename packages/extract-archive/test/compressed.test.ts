import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import { fuzz } from '@weblode/test-support/fuzz';
import { needs } from '@weblode/test-support/programs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gunzip } from '../src/codecs/gzip.js';
import { codesOf, compress, MIXED, noise, prose, read, textsOf } from './archives.js';

async function unpack(packed) {
  const document = await read(packed, { embedded: 'keep', name: 'data.bin.z' });
  expect(document.warnings).toEqual([]);
  return Buffer.from(document.embedded[0].content);
}

const SETTINGS = {
  gzip: ['-1', '-9'],
  bzip2: ['-1', '-9'],
  zstd: ['-1', '-19', '--no-check', `--stream-size=${MIXED.length}`],
  xz: [
    '-0',
    '-6 --check=crc32',
    '--check=sha256 --block-size=100000 -T2',
    '--check=none --lzma2=dict=4096,lc=0,lp=2,pb=4',
    '--x86 --lzma2=dict=128KiB',
    '--delta=dist=3 --x86 --lzma2',
  ],
};

for (const [program, settings] of Object.entries(SETTINGS)) {
  describe.skipIf(!needs(program))(program, () => {
    test.each(settings)('gives back every byte packed with %s', async (flags) => {
      expect((await unpack(compress(`${program} ${flags}`, MIXED))).equals(MIXED)).toBe(true);
    });

    test('reads joined streams, empty ones too, that arrive a byte at a time', async () => {
      const joined = Buffer.concat(['one ', '', 'two'].map((text) => compress(program, text)));
      expect(String(await unpack(joined))).toBe('one two');
      async function* trickle() {
        for (const byte of joined) yield Uint8Array.of(byte);
      }
      expect(String(await unpack(trickle()))).toBe('one two');
    });

    test('keeps the text before a cut, and says that it is cut', async () => {
      const text = prose(400_000);
      const packed = compress(`${program} -1`, text);
      const document = await read(packed.subarray(0, packed.length * 0.7));
      expect(codesOf(document)).toEqual(['truncated']);
      expect(document.embedded[0].text.length).toBeGreaterThan(90_000);
      await expect(read(packed.subarray(0, 10))).rejects.toMatchObject({ code: 'truncated' });
    });

    test('stops at the limit on bytes', async () => {
      const reading = read(compress(`${program} -1`, Buffer.alloc(4e6, 'a')), {
        limits: { maxBytes: 1e6 },
      });
      await expect(reading).rejects.toMatchObject({ code: 'limit-exceeded' });
    });

    test('survives damage', () =>
      fuzz([compress(program, prose(600)), compress(program, noise(90))], read));
  });
}

test.each(['gzip', 'bzip2', 'xz'].filter((program) => needs(program)))(
  '%s notices a changed byte',
  async (program) => {
    const packed = compress(`${program} -1`, noise(300_000));
    packed[250_000] ^= 1;
    expect(codesOf(await read(packed))).toEqual(['malformed']);
  },
);

test('names the inner file after the outer, so that its type is known', async () => {
  const document = await read(gzipSync('a,b\n1,2\n'), { name: 'logs/day.csv.gz' });
  expect(document.text.trim()).toBe('day.csv');
  expect(document.embedded[0].mime).toBe('text/csv');
});

test('ignores padding after a gzip stream', async () => {
  const padded = Buffer.concat([gzipSync('Hello'), Buffer.alloc(100_000)]);
  expect(textsOf(await read(padded, { name: 'a.txt.gz' }))).toEqual({ 'a.txt': 'Hello' });
});

test('refuses files nested too deep', async () => {
  const nested = Array.from({ length: 25 }).reduce((inner) => gzipSync(inner), 'core');
  await expect(read(nested)).rejects.toThrow('maxDepth');
});

test('refuses a zstd window that it may not hold', async () => {
  const frame = Buffer.from('28b52ffd00a8010000', 'hex');
  await expect(read(frame)).rejects.toThrow('maxHeldBytes');
});

test('reads every member of a gzip file, whatever follows the last', async () => {
  const member = fc.string({ size: 'large' }).map((piece) => `${piece}.`);
  const junk = fc.constantFrom('', '\0\0', '\n<!-- cached -->');
  const members = fc.array(member, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(members, junk, fc.integer({ min: 1, max: 99 }), async (texts, end, size) => {
      const bytes = Buffer.concat([...texts.map((piece) => gzipSync(piece)), Buffer.from(end)]);
      async function* chunks() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      expect(await text(gunzip(chunks()))).toBe(texts.join(''));
    }),
  );
});

test('refuses just the gzip members that zlib does, whichever bit is flipped', async () => {
  const plain = gzipSync('Hello');
  const header = Buffer.concat([plain.subarray(0, 10), Buffer.from('\x01\0xname\0note\0\0\0')]);
  header[3] = 0x1e;
  header.writeUInt16LE(crc32(header.subarray(0, -2)) & 0xffff, header.length - 2);
  const outcomeOf = (read) => read().catch(() => 'refused');
  for (const member of [plain, Buffer.concat([header, plain.subarray(10)])]) {
    expect(await text(gunzip(Readable.from([member])))).toBe('Hello');
    for (let bit = 0; bit < 8 * member.length; bit++) {
      const bytes = Buffer.from(member);
      bytes[bit >> 3] ^= 1 << (bit & 7);
      expect(await outcomeOf(() => text(gunzip(Readable.from([bytes])))), `bit ${bit}`).toBe(
        await outcomeOf(async () => gunzipSync(bytes).toString()),
      );
    }
  }
});
