import { join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { expect, test } from 'vitest';
import { expandLzss } from '../../src/binary/visio/lzss.js';
import { fuzzStreams, markupOf, read } from './read.js';

const HEADER_SIZE = 0x36;

/** LZSS with no matches. */
function pack(bytes) {
  return join(
    Array.from({ length: Math.ceil(bytes.length / 8) }, (_, i) => [
      u8(0xff),
      bytes.subarray(8 * i, 8 * i + 8),
    ]),
  );
}

/** Pages and masters are lists of shape texts. The pages are listed in reverse, with an order list. */
function drawing(version, pages, masters = []) {
  let blocks = zeros(0);
  function add(type, format, block) {
    const packed = pack(block);
    const place = u32(0, HEADER_SIZE + blocks.length, packed.length);
    blocks = join(blocks, packed);
    return version < 6 ? join(u16(type, format), place) : join(u32(type), place, u16(format));
  }
  function list(type, pointers) {
    if (version < 6)
      return add(
        type,
        0x52,
        join(
          zeros(4 + { 20: 0x82, 21: 0x42, 29: 0x1e, 39: 0xa }[type]),
          u16(pointers.length),
          pointers,
        ),
      );
    return add(
      type,
      0x52,
      join(
        u32(0, 8, pointers.length, pointers.length, 0),
        pointers.toReversed(),
        u32(...[...pointers.keys()].reverse()),
      ),
    );
  }
  function shape(text) {
    const body = join(zeros(8), version < 11 ? text : utf16(text));
    const header =
      version < 6
        ? [u16(0x0e), zeros(6), u32(body.length)]
        : [u32(0x0e, 0, 0, body.length), u16(2), u8(0x50)];
    return add(0x48, 0xd2, join(header, body));
  }
  const root = list(0x14, [
    list(0x1d, masters.map(shape)),
    list(
      0x27,
      pages.map((texts) => list(0x15, texts.map(shape))),
    ),
  ]);
  const header = join('Visio (TM) Drawing\r\n', zeros(6), u8(version), zeros(9), root);
  return { VisioDocument: join(header, zeros(HEADER_SIZE - header.length), blocks) };
}

test('expands a match that overlaps its own output', () => {
  expect(join(expandLzss(join(u8(0b011), 'ab', u8(0xee, 0xf2)))).toString()).toBe('abababa');
});

test.each([5, 6, 11])(
  'reads the pages of version %i in order, then the masters',
  async (version) => {
    expect(
      markupOf(
        await read(
          drawing(version, [['Start\n', 'Two\nlines\n'], ['End\n']], ['Step\n', 'Step\n']),
        ),
      ),
    ).toBe(
      '<div class="page"><p>Start</p><p>Two</p><p>lines</p></div><div class="page"><p>End</p></div><div class="masters"><p>Step</p></div>',
    );
  },
);

test('works out the code page of an old drawing', async () => {
  const text = 'Схема работы отдела продаж и обработки заказов';
  const bytes = u8(
    ...[...text].map((letter) => (letter === ' ' ? 32 : letter.charCodeAt(0) - 0x350)),
  );
  expect((await read(drawing(6, [[bytes]]))).text.trim()).toBe(text);
});

test('tells a cut file from a damaged one', async () => {
  const { VisioDocument } = drawing(11, [['x'.repeat(3000)]]);
  await expect(read({ VisioDocument: VisioDocument.subarray(0, 5000) })).rejects.toMatchObject({
    code: 'malformed',
  });
  // The stream's third sector is made to lead past the end of the file.
  const file = Buffer.from(writeCompoundFile({ VisioDocument }));
  file.writeUInt32LE(500, 512 * (1 + file.readUInt32LE(76)) + 4 * 2);
  await expect(read(file)).rejects.toMatchObject({ code: 'truncated' });
});

test('survives mutation', async () => {
  for (const version of [5, 11])
    await fuzzStreams(drawing(version, [['Start\n', 'End\n']], ['Step\n']));
});
