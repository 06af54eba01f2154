import { deflateSync } from 'node:zlib';
import { join, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { expect, test } from 'vitest';
import { rc4 } from '../../src/binary/encryption/rc4.js';
import { X_SQUARED } from '../equations.js';
import { cryptoApiRc4 } from './ciphers.js';
import { atom, container, fuzzStreams, markupOf, PICTURE, read } from './read.js';

const [TITLE, BODY, OTHER] = [0, 1, 4];
const text = (kind, characters, ...rest) => [
  atom(3999, u32(kind)),
  atom(4000, utf16(characters)),
  rest,
];
const shape = (content, ...rest) => container(0xf004, [rest, container(0xf00d, content)]);
const string = (instance, value) => atom(4026, utf16(value), instance);
const entry = (objectId, slideId) => atom(1011, u32(objectId, 0, 0, slideId, 0));
const slide = (shapes, { master = 0, notes = 0 } = {}) =>
  container(1006, [atom(1007, [zeros(12), u32(master, notes, 0)]), container(1036, shapes)]);
const cell = (left, top, value) =>
  shape(text(OTHER, value), atom(0xf00f, u32(left, top, left + 9, top + 9)));

/** Each edit maps object ids to records. Object 1 is the document. */
function presentation(edits, cipher) {
  let stream = zeros(0);
  let lastEdit = 0;
  for (const edit of edits) {
    const directory = [];
    const objects = Object.entries(edit).map(([id, bytes]) => [
      id,
      cipher ? rc4(cipher.keyOf(Number(id)), bytes) : bytes,
    ]);
    for (const [id, bytes] of cipher ? [...objects, [99, atom(0x2f14, cipher.header)]] : objects) {
      directory.push(u32((1 << 20) | id, stream.length));
      stream = join(stream, bytes);
    }
    const userEdit = atom(4085, [
      u32(0, 0, lastEdit, stream.length, 1, 0, 0),
      cipher ? u32(99) : [],
    ]);
    stream = join(stream, atom(6002, directory));
    lastEdit = stream.length;
    stream = join(stream, userEdit);
  }
  return { 'PowerPoint Document': stream, 'Current User': atom(4086, u32(20, 0, lastEdit)) };
}

const oneSlide = (shapes, extra = []) => ({
  1: container(1000, [extra, container(4080, entry(2, 256))]),
  2: slide(shapes),
});
const withObject = (packed) =>
  presentation([
    {
      ...oneSlide([], container(1033, container(4044, atom(4035, u32(0, 0, 0, 0, 3))))),
      3: atom(4113, [u32(0), packed], 1),
    },
  ]);

const DECK = presentation([
  {
    1: container(1000, [
      container(4080, entry(4, 900), 1),
      container(4057, [atom(4058, u16(0, 0x20)), string(1, 'Hidden'), string(2, 'Footer')], 3),
      container(4080, [entry(3, 256), text(TITLE, 'First'), entry(2, 257)]),
      container(4080, entry(5, 300), 2),
    ]),
    2: slide(
      [
        shape(text(OTHER, 'Second *', atom(4056, u32(7)))),
        atom(5003, container(12_000, [string(0, 'Reviewer'), string(1, 'Shorter')])),
      ],
      { master: 900 },
    ),
    3: slide(shape(atom(3998, u32(0))), { master: 900, notes: 300 }),
    4: container(1016, [
      shape(text(TITLE, 'Click to edit'), container(0xf011, atom(3011, zeros(8)))),
      shape(text(OTHER, 'Motto')),
    ]),
    5: container(1008, shape(text(2, 'Speak up'))),
  },
]);
const RICH = presentation([
  oneSlide(
    [
      shape(
        text(
          BODY,
          'See here\rDeeper\rPlain',
          atom(4001, [
            u32(9),
            u16(0),
            u32(0x800),
            u16(1),
            u32(7),
            u16(1),
            u32(0),
            u32(6),
            u16(0),
            u32(1),
            u16(0),
          ]),
          container(4082, atom(4083, u32(0, 5))),
          atom(4063, u32(4, 8)),
        ),
      ),
      container(0xf003, [
        container(0xf004, atom(0xf122, [u16(0x39f), u32(1)], 1)),
        cell(0, 10, 'c'),
        cell(10, 0, 'b'),
        cell(0, 0, 'a'),
      ]),
    ],
    container(1033, container(4055, [atom(4051, u32(5)), string(1, 'https://example.com/')])),
  ),
]);

test('writes slides in order, with notes, comments, footers and the master’s own text once', async () => {
  expect(markupOf(await read(DECK))).toBe(
    '<div class="page"><h1>First</h1><div class="slide-master-content"><p>Motto</p></div><div class="slide-notes"><p>Speak up</p></div></div>' +
      '<div class="page"><p>Second </p><div class="comments"><p>Reviewer</p><p>Shorter</p></div></div><div class="header-footer"><p>Footer</p></div>',
  );
});

test('keeps bullets, links and tables', async () => {
  expect(markupOf(await read(RICH))).toBe(
    '<div class="page"><ul><li>See <a href="https://example.com/">here</a><ul><li>Deeper</li></ul></li></ul><p>Plain</p>' +
      '<table><tr><td><p>a</p></td><td><p>b</p></td></tr><tr><td><p>c</p></td></tr></table></div>',
  );
});

test('finds the spans of a table whose rows have no height yet', async () => {
  const flat = (left, top, bottom) =>
    shape(text(OTHER, 'a'), atom(0xf00f, u32(left, top, left + 9, bottom)));
  const table = container(0xf003, [
    container(0xf004, atom(0xf122, [u16(0x39f), u32(1)], 1)),
    flat(0, 0, 2),
    flat(10, 0, 1),
    flat(10, 1, 2),
  ]);
  expect((await read(presentation([oneSlide([table])]))).text).toBe('a\ta\n\ta');
});

test('shows only the last saved form of a slide', async () => {
  const file = presentation([
    oneSlide(shape(text(OTHER, 'Draft'))),
    { 2: slide(shape(text(OTHER, 'Final'))) },
  ]);
  expect((await read(file)).text.trim()).toBe('Final');
});

test('embeds objects and pictures', async () => {
  const file = withObject(deflateSync(writeCompoundFile({ CONTENTS: join('Inner words') })));
  const { embedded } = await read({ ...file, Pictures: PICTURE });
  expect(embedded.map((inner) => inner.text.trim() || inner.mime)).toEqual([
    'Inner words',
    'image/png',
  ]);
});

test('warns of a damaged object, and stops at one that unpacks too far', async () => {
  expect((await read(withObject('not deflated'))).warnings[0].code).toBe('malformed');
  await expect(
    read(withObject(deflateSync(zeros(1e6))), { limits: { maxBytes: 1e5 } }),
  ).rejects.toMatchObject({ code: 'limit-exceeded' });
});

test('decrypts with the password', async () => {
  const file = presentation([oneSlide(shape(text(OTHER, 'Secret')))], cryptoApiRc4('open'));
  expect((await read(file, { password: 'open' })).text.trim()).toBe('Secret');
  await expect(read(file)).rejects.toMatchObject({ code: 'encrypted' });
});

test('salvages the text when the directory is lost', async () => {
  const document = await read({
    ...DECK,
    'PowerPoint Document': DECK['PowerPoint Document'].subarray(0, -60),
  });
  expect(document.text).toMatch(/First\s+Second.*Speak up/s);
  expect(document.warnings[0].code).toBe('malformed');
});

test('survives mutation', async () => {
  await fuzzStreams({ ...DECK, Pictures: PICTURE });
  await fuzzStreams(RICH);
});

test('reads shapes from the top down, with raised text, symbols and automatic numbers', async () => {
  const at = (top) => atom(0xf010, u16(top, 0, 90, top + 9));
  const looks = join(
    u32(5),
    u16(0),
    u32(0),
    u32(2, 0),
    u32(1, 0x80000),
    u16(30),
    u32(2, 0x10000),
    u16(0),
  );
  const bulleted = atom(4001, [u32(4), u16(0), u32(1), u16(1)]);
  const numbered = container(
    0xf011,
    atom(5003, atom(4012, [u32(0x3000000), u16(1, 2, 3), u32(0, 0)])),
  );
  const shapes = [
    shape(text(OTHER, 'a\rb', bulleted), at(50), numbered),
    shape(text(OTHER, '108m', atom(4001, looks)), at(10)),
  ];
  const document = await read(presentation([oneSlide(shapes, atom(4023, utf16('Symbol\0')))]));
  expect(document.text).toBe('10^8 μ\n3) a\n4) b');
});

test('marks struck text', async () => {
  const paragraphs = [u32(10), u16(0), u32(0)];
  const characters = [u32(4, 0), u32(2, 0x100), u16(0x100), u32(4, 0)];
  const price = text(OTHER, 'Now 20 15', atom(4001, [paragraphs, characters]));
  const markup = markupOf(await read(presentation([oneSlide([shape(price)])])));
  expect(markup).toMatch(/<p>Now <(s|del)>20<\/\1> 15<\/p>/);
});

test('puts a formula in its place on the slide', async () => {
  const at = (top) => atom(0xf010, u16(top, 0, 90, top + 9));
  const shapes = [
    shape(text(OTHER, 'Below'), at(50)),
    container(0xf004, [at(20), container(0xf011, atom(3009, u32(7)))]),
  ];
  const object = container(4044, [atom(4035, u32(0, 0, 7, 0, 3)), string(2, 'Equation.3')]);
  const stored = atom(4113, writeCompoundFile(X_SQUARED));
  const document = await read(
    presentation([{ ...oneSlide(shapes, container(1033, object)), 3: stored }]),
  );
  expect([document.text, document.embedded]).toEqual(['$x^{2}$\nBelow', []]);
});

test('finds the numbers of a list that comes after sixteen runs', async () => {
  const places = Array.from({ length: 17 }, (_, at) => at);
  const characters = places.map((at) => [u32(2, 0x3c00), u16((at % 16) << 10)]);
  const styles = atom(4001, [u32(34), u16(0), u32(0), characters]);
  const [plain, numbered] = [u32(0, 0x10_0000, 7, 0), [u32(0x300_0000), u16(1, 3, 5), u32(0, 0)]];
  const newer = atom(
    4012,
    places.map((at) => (at < 16 ? plain : numbered)),
  );
  const list = shape(
    text(BODY, `${'a\r'.repeat(16)}b`, styles),
    container(0xf011, atom(5003, newer)),
  );
  const document = await read(presentation([oneSlide([list])]));
  expect(document.text).toMatch(/^(?:a\n){16}5\. b$/);
});
