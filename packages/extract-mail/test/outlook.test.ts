import { fileTime, join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { describe, expect, test } from 'vitest';
import { decompressRtf, recoverHtml } from '../src/outlook/rtf-body.js';
import { attachmentsOf, read, wordsOf } from './read.js';

const storedRtf = (rtf) => join(u32(rtf.length + 12, rtf.length), 'MELA', u32(0), rtf);
const FROM_HTML = String.raw`{\rtf1\ansi\ansicpg1252\fromhtml1{\fonttbl{\f0\fcharset204 Arial;}}{\*\htmltag64 <p>}\htmlrtf {\f0 only RTF\htmlrtf0 \'cc\'e8\'f0 \{\u26085?\}\htmlrtf }\htmlrtf0 {\*\mhtmltag1 <b>}{\*\htmltag72 </p>}}`;

describe('RTF bodies', () => {
  test('expands references to the preset text and to its own output', () => {
    const reference = (offset, length) => u8(offset >> 4, (offset << 4) | (length - 2));
    const packed = join(
      u32(0, 100),
      'LZFu',
      u32(0),
      u8(0b11001),
      reference(0, 6),
      'ab',
      reference(213, 4),
      reference(219, 2),
    );
    expect(join(decompressRtf(packed)).toString()).toBe('{\\rtf1ababab');
  });

  test('recovers encapsulated HTML, in the charset of each font', async () => {
    expect(await recoverHtml(join(FROM_HTML))).toBe('<p>Мир {日}</p>');
    expect(await recoverHtml(join('{\\rtf1 native}'))).toBeUndefined();
  });
});

describe('.msg', () => {
  /** Keys are property tags in hex. Strings are stored as UTF-16. */
  function storage(headerSize, streams, fixed = []) {
    const entries = Object.entries(streams).map(([tag, value]) => [
      `__substg1.0_${tag}`,
      typeof value === 'string' ? utf16(value) : value,
    ]);
    return {
      ...Object.fromEntries(entries),
      '__properties_version1.0': join(zeros(headerSize), fixed),
    };
  }
  const integer = (id, value) => join(u16(3, id), u32(0, value, 0));
  const readMsg = (contents) => read(writeCompoundFile(contents));
  const MESSAGE = {
    ...storage(
      32,
      {
        '0037001F': 'Plan',
        '0C1A001F': 'Desk',
        '0C1F001F': '/O=ORG/CN=DESK',
        '007D001F': 'From: desk@example.com\r\n',
        '1000001F': 'plain',
        10130102: join('<p>Rich</p>'),
      },
      [u16(0x40, 0x39), u32(0), fileTime('2020-03-03T10:00:00Z')],
    ),
    '__recip_version1.0_#00000000': storage(
      8,
      { '3001001F': 'Sales', '39FE001F': 'sales@example.com' },
      integer(0x0c15, 2),
    ),
    '__attach_version1.0_#00000000': storage(8, {
      '3707001F': 'a.txt',
      37010102: join('Attached'),
    }),
    '__attach_version1.0_#00000001': storage(8, {
      '3001001F': 'Earlier',
      '3701000D': storage(24, { '1000001E': join('\xcc\xe8\xf0') }, integer(0x3ffd, 1251)),
    }),
  };

  test('reads the envelope, the body, attachments and attached messages', async () => {
    const document = await readMsg(MESSAGE);
    expect(wordsOf(document)).toBe(
      'Plan From Desk <desk@example.com> Cc Sales <sales@example.com> Rich',
    );
    expect(attachmentsOf(document)).toEqual([
      ['a.txt', 'Attached'],
      ['Earlier', 'Мир'],
    ]);
    expect(document.metadata).toMatchObject({
      'dc:title': 'Plan',
      'dc:creator': 'Desk',
      'dcterms:created': '2020-03-03T10:00:00Z',
      'Message-Cc': 'Sales <sales@example.com>',
    });
  });

  test('reads eight-bit text by the locale, and a body kept in RTF', async () => {
    const message = storage(
      32,
      { '0037001E': join('\xe1\xe2'), 10090102: storedRtf(FROM_HTML) },
      integer(0x3ff1, 0x408),
    );
    expect(wordsOf(await readMsg(message))).toBe('αβ Мир {日}');
  });

  test('survives mutation', async () => {
    await fuzz([writeCompoundFile(MESSAGE)], read);
    await fuzz([storedRtf(FROM_HTML), join(u32(0, 1e9), 'LZFu', u32(0), FROM_HTML)], (rtf) =>
      readMsg(storage(32, { 10090102: rtf })),
    );
  });
});

describe('TNEF', () => {
  const attribute = (level, id, ...data) =>
    join(u8(level), u16(id, 0), u32(join(data).length), data, u16(0));
  const variable = (type, id, bytes) =>
    join(u16(type, id), u32(1, bytes.length), bytes, zeros(-bytes.length & 3));
  const tnef = (...attributes) => join(u32(0x223e9f78), u16(1), attributes);
  const NAMED = join(
    u16(0x1003, 0x8001),
    zeros(16),
    u32(1, 6),
    utf16('ab\0'),
    zeros(2),
    u32(2, 7, 8),
  );
  const WINMAIL = tnef(
    attribute(1, 0x9007, u32(1251, 0)),
    attribute(1, 0x8004, '\xcc\xe8\xf0\0'),
    attribute(1, 0x9003, u32(2), NAMED, variable(0x102, 0x1013, join('<p>Body</p>'))),
    attribute(2, 0x9002, zeros(14)),
    attribute(
      2,
      0x9005,
      u32(1),
      variable(0x0d, 0x3701, join(zeros(16), tnef(attribute(1, 0x800c, 'Inner\0')))),
    ),
    attribute(2, 0x8010, 'inner\0'),
    attribute(2, 0x9002, zeros(14)),
    attribute(2, 0x8010, 'LONGNA~1.TXT\0'),
    attribute(2, 0x9005, u32(1), variable(0x1f, 0x3707, utf16('long name.txt\0'))),
    attribute(2, 0x800f, 'Attached words'),
  );

  test('reads the body and the attachments under their long names', async () => {
    const document = await read(WINMAIL);
    expect([document.mime, wordsOf(document)]).toEqual(['application/vnd.ms-tnef', 'Мир Body']);
    expect(attachmentsOf(document)).toEqual([
      ['inner', 'Inner'],
      ['long name.txt', 'Attached words'],
    ]);
  });

  test('keeps what a cut file holds', async () => {
    const document = await read(WINMAIL.subarray(0, -8));
    expect([wordsOf(document.embedded[1]), document.warnings[0].code]).toEqual([
      'Attached',
      'truncated',
    ]);
  });

  test('survives mutation', () => fuzz([WINMAIL], read, { runs: 400 }));
});
