import { buildZip } from '@weblode/test-support/zip';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.js';
import { seekableOf } from '../resource.js';
import { openZip, type ZipArchive } from './archive.js';

const open = (bytes: Uint8Array, options = {}) => openZip(seekableOf(bytes), options);
const textOf = async (zip: ZipArchive, i: number) =>
  Buffer.from(await zip.bytes(zip.entries[i])).toString();

test('reads back any archive, with or without its index', async () => {
  const options = fc.record({ zip64: fc.boolean(), streamed: fc.boolean() });
  const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(texts, options, fc.boolean(), async (contents, layout, isCut) => {
      const bytes = buildZip(Object.fromEntries(contents.map((c, i) => [`é/${i}`, c])), layout);
      const zip = await open(isCut ? bytes.subarray(0, -10) : bytes);
      expect(zip.isDamaged).toBe(isCut);
      expect(zip.entries.map((entry) => entry.name)).toEqual(contents.map((_, i) => `é/${i}`));
      for (const [i, content] of contents.entries()) expect(await textOf(zip, i)).toBe(content);
    }),
  );
});

test('finds the archive behind a self-extractor', async () => {
  const zip = await open(Buffer.concat([Buffer.from('MZ stub'), buildZip({ 'A.txt': 'oak' })]));
  expect(zip.find('/a.TXT')).toMatchObject({ size: 3, modified: new Date('2020-01-01') });
  expect(await textOf(zip, 0)).toBe('oak');
});

test('does not take the index of an inner archive for that of a cut outer one', async () => {
  const bytes = buildZip({ 'inner.zip': { content: buildZip({ leaf: 'x' }), method: 0 } });
  expect((await open(bytes.subarray(0, -10))).entries[0].name).toBe('inner.zip');
});

test.each([
  ['Übersicht', '9a6265727369636874'],
  ['日本語のファイルです', '93fa967b8cea82cc837483408343838b82c582b7'],
])('decodes the legacy name %s', async (name, hex) => {
  const zip = await open(buildZip({ a: { content: '', nameBytes: Buffer.from(hex, 'hex') } }));
  expect(zip.entries[0].name).toBe(name);
});

test('names what is wrong with an entry', async () => {
  const bytes = buildZip({
    locked: { content: 'x', encrypted: true },
    odd: { content: 'x', method: 98 },
    flipped: { content: 'elm', method: 0, unpacked: Buffer.from('oak') },
    cut: Array.from({ length: 9000 }, (_, i) => i).join(),
  });
  const zip = await open(bytes.subarray(0, 2000));
  const codes = await Promise.all(
    zip.entries.map((e) => zip.bytes(e).catch((error) => error.code)),
  );
  expect(codes).toEqual(['encrypted', 'unsupported-type', 'malformed', 'truncated']);
});

test('charges a large entry as it streams, and holds no more than the limit', async () => {
  let charged = 0;
  const zip = await open(buildZip({ big: Buffer.alloc(5e6) }), {
    charge: (count: number) => {
      charged += count;
    },
    limits: { ...DEFAULT_LIMITS, maxHeldBytes: 1e6 },
  });
  await expect(zip.bytes(zip.entries[0])).rejects.toMatchObject({ code: 'limit-exceeded' });
  expect(charged).toBeGreaterThan(1e6);
  expect(charged).toBeLessThan(1.1e6);
});
