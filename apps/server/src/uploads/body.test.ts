import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formOf } from '../../test/client.js';
import { readForm } from './body.js';

async function read(body, type, chunkSize = 1000) {
  async function* chunks() {
    for (let at = 0; at < body.length; at += chunkSize) yield body.subarray(at, at + chunkSize);
  }
  const parts = [];
  await readForm(chunks(), type, (headers) => {
    const part = [headers['x-number'], ''];
    parts.push(part);
    return { write: async (bytes) => (part[1] += bytes) };
  });
  return parts;
}

test('gives back every part, wherever the chunks are cut', async () => {
  const nearMisses = fc.string({
    unit: fc.constantFrom('\r\n', '\r', '--', '--b0undar', 'a', '\0'),
  });
  const contents = fc.array(nearMisses, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(contents, fc.integer({ min: 1, max: 40 }), async (texts, chunkSize) => {
      const [body, headers] = formOf(...texts.map((text, i) => [[`X-Number: ${i}`], text]));
      const expected = texts.map((text, i) => [String(i), text]);
      expect(await read(body, headers['content-type'], chunkSize)).toEqual(expected);
    }),
  );
});

test('passes over a preamble, and takes a quoted boundary and a part without headers', async () => {
  const body = Buffer.from('Preamble\r\n--a b \r\n\r\nText\r\n--a b--');
  expect(await read(body, 'multipart/form-data; Boundary="a b"')).toEqual([[undefined, 'Text']]);
});

test.each([
  ['multipart/form-data', '', 'no boundary'],
  ['multipart/form-data; boundary=a', '--a\r\n\r\ncut sho', 'ends before'],
  ['multipart/form-data; boundary=a', `--a\r\n${'x'.repeat(20_000)}`, 'ends before'],
])('refuses a broken form (%#)', async (type, body, fault) => {
  await expect(read(Buffer.from(body), type)).rejects.toThrow(fault);
});
