import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesByBrace } from './json.js';

async function cut(text, size = text.length) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const pieces = [];
  for await (const piece of piecesByBrace(chunks())) pieces.push(piece);
  return pieces;
}

test('finds the objects of an array, however it is indented and chunked', async () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'{}[]",\\\n a') });
  const objects = fc.array(fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue())));
  await fc.assert(
    fc.asyncProperty(objects, fc.nat(2), fc.nat(20), async (array, indent, size) => {
      const text = JSON.stringify(array, null, indent);
      const pieces = await cut(text, size + 1);
      expect(pieces.map(({ json }) => JSON.parse(json))).toEqual(JSON.parse(text));
    }),
  );
});

test('keeps what is not an object, and gives each piece its line', async () => {
  expect(await cut('[\n{\n"a": "open\n},\n7,\n{"b": 1},\n{"c":')).toEqual([
    { line: 2, json: '{\n"a": "open\n}' },
    { line: 5, json: '7,' },
    { line: 6, json: '{"b": 1}' },
    { line: 7, json: '{"c":' },
  ]);
});
