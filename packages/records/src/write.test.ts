import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable, toCsv } from './index.js';

test('what is written as CSV is read back the same, formulas too', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+\'",;\t\n aé') });
  const schema = { headings: { id: ['id'], text: ['text'] }, required: [['text']], example: '' };
  return fc.assert(
    fc.asyncProperty(fc.array(fc.record({ id: fc.constant('1'), text: cell })), async (rows) => {
      const csv = Buffer.from(await text(toCsv(rows, ['id', 'text'])));
      const read = [];
      for await (const { fields } of readTable('-', schema, expect.unreachable, [csv])) {
        read.push(fields);
      }
      expect(read).toEqual(rows);
    }),
  );
});
