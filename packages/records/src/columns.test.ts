import { arrayBuffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { expect, test } from 'vitest';
import { toParquet, toTypedJsonLines } from './columns.js';

const COLUMNS = { id: 'text', links: 'texts', metadata: 'json', storedAt: 'time' };

test('Parquet gives back what was written', () => {
  const words = fc.string({ unit: fc.constantFrom(...'a é\0\n🎵') });
  const row = fc.record({
    id: fc.option(words),
    links: fc.array(words),
    metadata: fc.dictionary(words, fc.oneof(words, fc.array(words))),
    storedAt: fc.nat().map((seconds) => new Date(seconds * 1000).toISOString()),
  });
  return fc.assert(
    fc.asyncProperty(fc.array(row), async (rows) => {
      const file = await arrayBuffer(toParquet(rows, COLUMNS));
      expect(await parquetReadObjects({ file })).toEqual(
        rows.map((it) => ({
          ...it,
          metadata: JSON.stringify(it.metadata),
          storedAt: new Date(it.storedAt),
        })),
      );
    }),
  );
});

test('much text is written in several row groups', async () => {
  const rows = [...'abc'].map((letter) => ({ id: letter.repeat(8_000_000) }));
  const file = await arrayBuffer(toParquet(rows, { id: 'text' }));
  expect(parquetMetadata(file).row_groups.map((it) => it.num_rows)).toEqual([2n, 1n]);
  expect(await parquetReadObjects({ file, rowStart: 2 })).toEqual([rows[2]]);
});

test('in typed JSON Lines a column has one type, and text is well formed', async () => {
  const rows = [{ id: 'a\ud800', metadata: { by: 'Ann' } }, { metadata: { by: ['Ann', 'Bo'] } }];
  expect(await text(toTypedJsonLines(rows, { id: 'text', metadata: 'json' }))).toBe(
    '{"id":"a\ufffd","metadata":"{\\"by\\":\\"Ann\\"}"}\n' +
      '{"id":null,"metadata":"{\\"by\\":[\\"Ann\\",\\"Bo\\"]}"}\n',
  );
});
