import { fuzz } from '@weblode/test-support/fuzz';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../test/read.js';

const readCsv = (content) => read(content, { mime: 'text/csv' });

function rowsOf({ tree }) {
  const rows = [];
  for (const { name, text } of tree.nodes) {
    if (name === 'tr') rows.push([]);
    else if (name === 'td') rows.at(-1).push('');
    else if (text) rows.at(-1).splice(-1, 1, text);
  }
  return rows;
}

test.each([
  [
    'a;b\n1,5;2,5\n',
    [
      ['a', 'b'],
      ['1,5', '2,5'],
    ],
  ],
  ['1,5;2\n', [['1,5', '2']]],
  [
    'a,b;c,d\n1,2,3\n',
    [
      ['a', 'b;c', 'd'],
      ['1', '2', '3'],
    ],
  ],
  [
    'name,tags\nx,a|b',
    [
      ['name', 'tags'],
      ['x', 'a|b'],
    ],
  ],
  ['Title\n\na\tb\r\nc\t', [['Title'], ['a', 'b'], ['c', '']]],
  ['sep=:\na:b,c', [['a', 'b,c']]],
  ['a, "b, ""c""",5" disk\n', [['a', 'b, "c"', '5" disk']]],
  ['', []],
])('reads %j', async (csv, rows) => {
  expect(rowsOf(await readCsv(csv))).toEqual(rows);
});

test('reads back any table', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé ,;"\n\t') });
  const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom(...',;\t|'), async (rows, delimiter) => {
      const quote = (text) => `"${text.replaceAll('"', '""')}"`;
      const document = await readCsv(
        rows.map((row) => row.map(quote).join(delimiter)).join('\r\n'),
      );
      expect(rowsOf(document)).toEqual(rows);
      expect(document.metadata['csv:num_rows']).toBe(String(rows.length));
    }),
  );
});

test('keeps its place from one chunk to the next', async () => {
  const rows = rowsOf(await readCsv('"a""b",c\r\n'.repeat(40_000)));
  expect(rows).toHaveLength(40_000);
  expect(new Set(rows.map(String))).toEqual(new Set(['a"b,c']));
});

test('takes a quote that never closes for text, and keeps the rows below it', async () => {
  expect(rowsOf(await readCsv('a,b\nc,"d\ne,f')).map(String)).toEqual(['a,b', 'c,"d', 'e,f']);
});

test('survives fuzzing', () => fuzz([Buffer.from('a;b\n"c;""d""";é\r\n')], readCsv));
