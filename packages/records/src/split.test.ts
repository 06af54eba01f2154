import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowSplitter } from './split.js';

function split(text, chunkLength = text.length) {
  const splitter = new RowSplitter(',');
  const rows = [];
  for (let i = 0; i < text.length; i += chunkLength) {
    rows.push(...splitter.push(text.slice(i, i + chunkLength)));
  }
  return [...rows, ...splitter.end()];
}

const awkward = fc.string({ unit: fc.constantFrom('a', ',', '"', '\n', ' '), maxLength: 30 });
const chunkLengths = fc.integer({ min: 1, max: 9 });

test('reads back any table that was quoted as RFC 4180 says', () => {
  const tables = fc.array(fc.array(awkward, { minLength: 1 }));
  fc.assert(
    fc.property(tables, chunkLengths, (table, chunkLength) => {
      const lines = table.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
      expect(split(lines.join('\n'), chunkLength).map(({ cells }) => cells)).toEqual(table);
    }),
  );
});

test('splits any text the same way, however it arrives', () => {
  fc.assert(
    fc.property(awkward, chunkLengths, (text, chunkLength) => {
      expect(split(text, chunkLength)).toEqual(split(text));
    }),
  );
});

test('a stray quote does not swallow the rows below', () => {
  expect(split('1,"big\n2,"two\nlines"\n3,5" disk')).toEqual([
    { line: 1, cells: ['1', '"big'] },
    { line: 2, cells: ['2', 'two\nlines'] },
    { line: 4, cells: ['3', '5" disk'] },
  ]);
});
