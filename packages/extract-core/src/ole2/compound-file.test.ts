import { fileTime, join, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { expect, test } from 'vitest';
import { openCompoundFile, readSummary, unwrapOleObject } from './index.js';

async function contentsOf({ streams, storages }) {
  const contents = {};
  for (const { name, read } of streams) contents[name] = await read();
  for (const storage of storages) contents[storage.name] = await contentsOf(storage);
  return contents;
}

const counting = (length) => new Uint8Array(length).map((_, index) => index % 251);
const text = (bytes) => join(u32(30, bytes.length + 1), bytes, '\0');

function section(properties) {
  const entries = Object.entries(properties);
  let offset = 8 + 8 * entries.length;
  const places = entries.map(([id, value]) => {
    offset += value.length;
    return u32(Number(id), offset - value.length);
  });
  return join(u32(offset, entries.length), places, Object.values(properties));
}

const SUMMARIES = {
  '\x05SummaryInformation': join(
    zeros(24),
    u32(1),
    zeros(16),
    u32(48),
    section({
      1: join(u32(2), u16(1251, 0)),
      2: text('\xcc\xe8\xf0'),
      4: text('Sales; Legal'),
      12: join(u32(64), fileTime('2004-05-06T07:08:09Z')),
      14: u32(3, 7),
    }),
  ),
  '\x05DocumentSummaryInformation': join(
    zeros(24),
    u32(2),
    zeros(16),
    u32(68),
    zeros(16),
    u32(76),
    section({}),
    section({
      0: join(u32(1, 2, 7), 'Client\0'),
      2: join(u32(31, 3), utf16('日本\0')),
    }),
  ),
};

test('reads back streams on both sides of each size boundary', async () => {
  const streams = Object.fromEntries(
    [0, 1, 64, 65, 4095, 4096, 70_000].map((size) => [`s${size}`, counting(size)]),
  );
  const contents = { ...streams, Folder: { Inner: { leaf: counting(9) } } };
  const root = await openCompoundFile(writeCompoundFile(contents));
  expect(await contentsOf(root)).toEqual(contents);
  expect(root.storage('FOLDER').storage('inner').stream('Leaf').size).toBe(9);
});

test('follows an allocation table too long for the header to list', async () => {
  const big = Buffer.alloc(7_500_000, 'prime length!');
  const root = await openCompoundFile(writeCompoundFile({ big }));
  expect(big.equals(await root.stream('big').read())).toBe(true);
});

test('stops at a chain that loops', async () => {
  const file = Buffer.from(writeCompoundFile({ data: counting(5120) }));
  file.writeUInt32LE(0, 512 * (1 + file.readUInt32LE(76)) + 4 * 2);
  const root = await openCompoundFile(file);
  expect(await root.stream('data').read()).toEqual(counting(3 * 512));
});

test('tells a cut file from one that is no compound file', async () => {
  const file = writeCompoundFile({ data: counting(5000) });
  await expect(openCompoundFile(file.subarray(0, 2000))).rejects.toMatchObject({
    code: 'truncated',
  });
  await expect(openCompoundFile(counting(2000))).rejects.toMatchObject({ code: 'malformed' });
});

test('knows when a chain leaves the file', async () => {
  const file = Buffer.from(writeCompoundFile({ data: counting(5120) }));
  expect((await openCompoundFile(file)).isCut).toBe(false);
  file.writeUInt32LE(500, 512 * (1 + file.readUInt32LE(76)) + 4 * 2);
  expect((await openCompoundFile(file)).isCut).toBe(true);
});

test('gives summary and custom properties under Tika’s keys', async () => {
  expect(await readSummary(await openCompoundFile(writeCompoundFile(SUMMARIES)))).toEqual([
    ['dc:title', 'Мир'],
    ['dc:creator', 'Sales'],
    ['dc:creator', 'Legal'],
    ['dcterms:created', '2004-05-06T07:08:09Z'],
    ['meta:page-count', '7'],
    ['xmpTPg:NPages', '7'],
    ['custom:Client', '日本'],
  ]);
});

test('unwraps a packaged file, without its folder', async () => {
  const native = join(u32(0), u16(2), '\0', 'C:\\Notes\\a.txt\0', u16(0, 3), u32(0, 5), 'hello');
  const object = await unwrapOleObject(
    await openCompoundFile(writeCompoundFile({ '\x01Ole10Native': native })),
  );
  expect([object.name, Buffer.from(object.bytes).toString()]).toEqual(['a.txt', 'hello']);
});

test('makes a file of its own of an embedded document', async () => {
  const contents = {
    Workbook: counting(5000),
    A: { B: { C: { x: counting(9), y: counting(0) } } },
  };
  const root = await openCompoundFile(writeCompoundFile({ Inner: contents }));
  const { bytes } = await unwrapOleObject(root.storage('Inner'));
  expect(await contentsOf(await openCompoundFile(bytes))).toMatchObject(contents);
});

test('survives mutation', () =>
  fuzz(
    [writeCompoundFile({ ...SUMMARIES, Folder: { leaf: counting(9) } })],
    async (bytes) => {
      const root = await openCompoundFile(bytes);
      await readSummary(root);
      await unwrapOleObject(root);
    },
    { runs: 400 },
  ));
