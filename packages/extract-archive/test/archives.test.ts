import { execFileSync } from 'node:child_process';
import { crc32, gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { fuzz } from '@weblode/test-support/fuzz';
import { needs } from '@weblode/test-support/programs';
import { buildZip } from '@weblode/test-support/zip';
import { describe, expect, test } from 'vitest';
import { codesOf, compress, MIXED, noise, pack, prose, read, textsOf } from './archives.js';

const FILES = {
  'd/a.txt': 'Alder',
  'd/empty.txt': '',
  'd/grüße 木.txt': 'Birch',
  'd/z.txt': 'Cedar',
};
const sevenZip = needs('7z');

describe.skipIf(!needs('tar'))('tar', () => {
  const tar = (files, flags = '--format=ustar') =>
    pack(files, `tar cf out.tar --sort=name ${flags} d`);

  test.each(['gnu', 'pax', 'ustar', 'v7'])('reads the %s format', async (format) => {
    const document = await read(tar(FILES, `--format=${format} --mtime=@1600000000`));
    expect(textsOf(document)).toEqual(FILES);
    expect(document.text.trim().split(/\n+/)).toEqual(Object.keys(FILES));
    expect(document.embedded[0].metadata['dcterms:modified']).toBe('2020-09-13T12:26:40Z');
  });

  test.each(['gnu', 'pax', 'ustar'])('reads long names in the %s format', async (format) => {
    const files = {
      [`d/${'long'.repeat(20)}/${'name'.repeat(20)}.txt`]: 'Deep',
      'd/z.txt': 'Next',
    };
    expect(textsOf(await read(tar(files, `--format=${format}`)))).toEqual(files);
  });

  test.each(['gnu', 'pax'])(
    'reads a sparse file and a Latin-1 name in the %s format',
    async (format) => {
      const script = `printf Far | dd of=d/s.txt bs=1M seek=2 2>/dev/null; printf Old > "d/$(printf 'caf\\351')"
      tar cf - --sort=name --sparse --format=${format} d`;
      const archive = execFileSync('sh', ['-c', script], {
        cwd: temporaryFolder({ 'd/z.txt': 'Next' }),
      });
      const document = await read(archive);
      expect(Object.keys(textsOf(document))).toEqual(['d/café', 'd/s.txt', 'd/z.txt']);
      expect(textsOf(document)['d/z.txt']).toBe('Next');
    },
  );

  test('reads a header whose checksum was summed over signed bytes', async () => {
    const archive = pack({ 'é.txt': 'Old' }, 'tar cf out.tar --format=ustar é.txt');
    const sum = Number.parseInt(archive.toString('latin1', 148, 154), 8) - 2 * 256;
    archive.write(sum.toString(8).padStart(6, '0'), 148);
    expect(textsOf(await read(archive))).toEqual({ 'é.txt': 'Old' });
  });

  test('reads archives within archives', async () => {
    const packed = gzipSync(tar({ 'd/in.zip': buildZip({ 'leaf.txt': 'Leaf' }) }));
    const [leaf] = (await read(packed, { name: 'all.tgz' })).embedded[0].embedded[0].embedded;
    expect(leaf.metadata['X-TIKA:embedded_resource_path']).toBe('/all.tar/d/in.zip/leaf.txt');
    expect(leaf.text.trim()).toBe('Leaf');
  });

  test('steps over a large file that no parser reads', async () => {
    const document = await read(tar({ 'd/a.bin': noise(3e6), 'd/b.txt': 'After' }));
    expect(textsOf(document)['d/b.txt']).toBe('After');
    expect(document.warnings).toEqual([]);
  });

  test('finds the next entry after a damaged header', async () => {
    const archive = tar(FILES);
    archive[512 + 5] ^= 1;
    const document = await read(archive);
    expect(Object.keys(textsOf(document))).toEqual(Object.keys(FILES).slice(1));
    expect(codesOf(document)).toEqual(['malformed']);
  });

  test('keeps what precedes a cut', async () => {
    const document = await read(tar(FILES).subarray(0, 1024 + 3));
    expect(textsOf(document)).toEqual({ 'd/a.txt': 'Ald' });
    expect(codesOf(document)).toEqual(['truncated']);
  });

  test('survives damage', () =>
    fuzz([tar(FILES, '--format=pax -b1'), tar(FILES, '--format=gnu -b1')], read));
});

describe('zip', () => {
  test('keeps the other entries when one is damaged', async () => {
    const document = await read(
      buildZip({ 'a.txt': { content: 'junk', method: 12 }, 'b.txt': 'Fine' }),
    );
    expect(textsOf(document)).toEqual({ 'b.txt': 'Fine' });
    expect(document.warnings).toEqual([
      { code: 'malformed', message: 'a.txt: The bzip2 header is damaged.' },
    ]);
  });

  test('reads what is left when the index is lost', async () => {
    const archive = buildZip(FILES);
    const document = await read(archive.subarray(0, archive.indexOf('PK\x01\x02')));
    expect(textsOf(document)).toEqual(FILES);
    expect(codesOf(document)).toEqual(['truncated']);
  });

  test.for([
    ['zstd', 93],
    ['xz', 95],
  ])('reads an entry packed with %s', async ([program, method], { skip }) => {
    skip(!needs(program));
    const entry = { content: compress(program, 'Alder'), unpacked: Buffer.from('Alder'), method };
    const document = await read(buildZip({ 'a.txt': entry }));
    expect([textsOf(document), document.warnings]).toEqual([{ 'a.txt': 'Alder' }, []]);
  });

  test.each([
    ['its index', buildZip(FILES)],
    ['its ZIP64 index', buildZip(FILES, { zip64: true })],
    ['its headers, when the index is lost', buildZip(FILES).subarray(0, -10)],
  ])('refuses too many entries by %s, before it reads one', async (_, archive) => {
    const seen = [];
    const detectors = [({ name }) => void seen.push(name)];
    const reading = read(archive, { name: 'all.zip', detectors, limits: { maxEntries: 3 } });
    await expect(reading).rejects.toThrow('maxEntries');
    expect(seen).toEqual(['all.zip']);
  });

  test('survives damage', () => fuzz([buildZip(FILES), buildZip(FILES, { zip64: true })], read));
});

describe.skipIf(!sevenZip)('what 7-Zip writes', () => {
  const LARGE = { ...FILES, 'd/mixed.bin': MIXED };

  test.each([
    'out.7z',
    'out.7z -m0=LZMA:d=64k',
    'out.7z -m0=LZMA:lc=8:lp=1:eos -ms=off -mhc=off',
    'out.7z -m0=BCJ -m1=LZMA2',
    'out.7z -m0=Delta:4 -m1=LZMA',
    'out.7z -m0=Copy',
    'out.7z -m0=Deflate',
    'out.7z -m0=BZip2',
    'out.7z -psésame -mhe=on',
    'out.zip -mm=BZip2',
    'out.zip -mm=LZMA',
    'out.zip -psesame',
    'out.zip -psesame -mem=AES128',
    'out.zip -psesame -mem=AES256 -mm=LZMA',
  ])('%s gives back every byte', async (flags) => {
    const password = / -p(\S+)/.exec(flags)?.[1];
    const document = await read(pack(LARGE, `7z a ${flags} d`), { embedded: 'keep', password });
    expect(document.warnings).toEqual([]);
    expect(textsOf(document)).toMatchObject(FILES);
    const mixed = document.embedded.find(({ metadata }) => metadata.resourceName === 'd/mixed.bin');
    expect(MIXED.equals(mixed.content)).toBe(true);
    expect(mixed.metadata['dcterms:modified']).toMatch(/^2\d{3}-/);
  });

  test.each(['out.7z', 'out.7z -m0=Copy', 'out.7z -mhe=on', 'out.zip', 'out.zip -mem=AES256'])(
    '%s is `encrypted` without its password',
    async (flags) => {
      const archive = pack(FILES, `7z a ${flags} -psesame d`);
      await expect(read(archive)).rejects.toMatchObject({ code: 'encrypted' });
      await expect(read(archive, { password: 'barley' })).rejects.toMatchObject({
        code: 'encrypted',
      });
    },
  );

  test('names a method that it cannot read', async () => {
    await expect(read(pack(FILES, '7z a out.7z -m0=PPMd d'))).rejects.toMatchObject({
      code: 'unsupported-type',
      message: expect.stringContaining('PPMd'),
    });
  });

  test('a damaged block costs only its own files', async () => {
    const archive = pack({ 'd/a.txt': prose(5000), 'd/b.txt': 'Fine' }, '7z a out.7z -ms=off d');
    archive[1000] ^= 0xff;
    const document = await read(archive);
    expect(textsOf(document)['d/b.txt']).toBe('Fine');
    expect(codesOf(document)).toEqual(['malformed']);
    await expect(read(archive.subarray(0, 900))).rejects.toMatchObject({ code: 'truncated' });
  });

  test('survives damage', () => {
    const commands = [
      'out.7z',
      'out.7z -m0=BCJ -m1=LZMA',
      'out.zip -mm=LZMA',
      'out.zip -pa',
      'out.zip -pa -mem=AES256',
    ];
    const archives = commands.map((flags) =>
      pack({ ...FILES, 'd/p.txt': prose(400) }, `7z a ${flags} d`),
    );
    return fuzz(archives, (bytes) => read(bytes, { password: 'a' }));
  });

  test('survives damage to an index whose checksums still hold', () => {
    const archive = pack(FILES, '7z a out.7z -mhc=off -m0=BCJ -m1=LZMA d');
    const start = 32 + archive.readUInt32LE(12);
    return fuzz([archive.subarray(start)], (index) => {
      const mutant = Buffer.concat([archive.subarray(0, start), index]);
      mutant.writeUInt32LE(index.length, 20);
      mutant.writeUInt32LE(index.length && crc32(index), 28);
      mutant.writeUInt32LE(crc32(mutant.subarray(12, 32)), 8);
      return read(mutant);
    });
  });
});
