import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  charsetOfCodePage,
  createDecoder,
  decodeText,
  detectCharset,
  encodeQuery,
} from './index.js';

const JAPANESE = '図書館は毎朝九時に開きます。本を借りるときは、受付でカードを見せてください。';
const RUSSIAN = 'Библиотека открывается в девять часов утра. Чтобы взять книгу, покажите билет.';
const CHINESE = '图书馆每天早上九点开门。借书的时候，请在服务台出示一张证件。';
const SAMPLES = [
  ['shift_jis', JAPANESE],
  ['euc-jp', JAPANESE],
  ['iso-2022-jp', JAPANESE],
  ['gb18030', CHINESE],
  ['big5', '圖書館每天早上九點開門。借書的時候，請在服務台出示證件。'],
  ['euc-kr', '도서관은 매일 아침 아홉 시에 문을 엽니다. 책을 빌릴 때는 카드를 보여 주세요.'],
  ['windows-1251', RUSSIAN],
  ['koi8-r', RUSSIAN],
  ['ibm866', RUSSIAN],
  ['windows-1250', 'Biblioteka jest dziś otwarta. Jeśli chcesz wypożyczyć książkę, pokaż kartę.'],
  ['windows-1254', 'Kütüphane her sabah dokuzda açılır. Kitap almak için kartınızı gösteriniz.'],
  ['windows-1252', 'La bibliothèque ouvre à neuf heures, même l’été. Présentez votre reçu.'],
  ['iso-8859-15', 'Die Gebühr beträgt 5 € im Jahr.'],
  ['utf-8', `${JAPANESE} 🎵`],
  ['utf-16le', 'Plain text'],
  ['utf-16be', RUSSIAN],
  ['utf-16le', CHINESE],
  ['utf-16be', JAPANESE],
];

const bytesOf = (latin1: string) => Buffer.from(latin1, 'latin1');

function encode(text: string, charset: string): Uint8Array {
  if (charset === 'utf-8') return Buffer.from(text);
  if (charset === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (charset === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const isMultibyte = /jis|jp|kr|gb|big5/.test(charset);
  return (isMultibyte ? createMultibyteEncoder : createSinglebyteEncoder)(charset)(text);
}

describe('guessing', () => {
  test.each(SAMPLES)('recognises %s', (charset, text) => {
    expect(decodeText(encode(text, charset))).toEqual({ text, charset });
  });

  test.each(['caf\xe9', 'Tea,\xa33', 'It\x92s 25\xb0C', '\xa9 2020', 'Jos\xe9,Pe\xf1a', '\x80 5'])(
    'takes the few accents of %j for Western',
    (latin1) => expect(detectCharset(bytesOf(latin1))).toBe('windows-1252'),
  );

  test.each(['', 'plain', 'ends in NUL\0', 'one\0two\0three\0four\0', '\x1b[1mbold\x1b(B'])(
    'calls the ASCII %j UTF-8',
    (latin1) => expect(detectCharset(bytesOf(latin1))).toBe('utf-8'),
  );

  test.each(['shift_jis', 'iso-2022-jp'])('finds %s after a megabyte of ASCII', (charset) => {
    expect(detectCharset(encode('log line\n'.repeat(120_000) + JAPANESE, charset))).toBe(charset);
  });

  test('drops a claim of UTF-8 that the bytes disprove', () => {
    const page = bytesOf('<meta charset=utf-8>Le caf\xe9 pr\xe8s de la for\xeat ouvre \xe0 midi');
    expect(detectCharset(page, { declared: 'utf-8', markup: true })).toBe('windows-1252');
    const mixed = Buffer.concat([bytesOf('\xa9 '), Buffer.from('café crème')]);
    expect(detectCharset(mixed, { declared: 'utf-8' })).toBe('utf-8');
  });

  test('recognises UTF-8 that is cut short, has a stray byte, or spells U+FFFD', () => {
    expect(detectCharset(Buffer.from('日本語').subarray(0, 8))).toBe('utf-8');
    expect(detectCharset(Buffer.concat([bytesOf('\xa9 '), Buffer.from(RUSSIAN)]))).toBe('utf-8');
    expect(detectCharset(Buffer.from('caf\ufffd au lait'))).toBe('utf-8');
  });

  test('decodes any bytes under any hint', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 60 }),
        fc.string(),
        fc.boolean(),
        (bytes, declared, markup) => {
          const { text, charset } = decodeText(bytes, { declared, markup });
          expect(text).toBe(createDecoder(charset).decode(bytes));
        },
      ),
    );
  });
});

describe('declarations', () => {
  const META = '<meta charset=koi8-r>';

  test.each([
    ['a byte order mark over a header', `\xef\xbb\xbf${META}`, 'big5', 'utf-8'],
    ['a header over a meta', META, 'Big5', 'big5'],
    ['a meta over an unknown header', META, 'nonsense', 'koi8-r'],
    ['a meta over a header that cannot be decoded', META, 'iso-2022-kr', 'koi8-r'],
    ['a meta over the bytes', `${META}\xc3\xa9`, null, 'koi8-r'],
    ['a pragma', '<META HTTP-EQUIV=content-type CONTENT="a;charset=sjis">', null, 'shift_jis'],
    ['no meta in a comment', `<!-- ${META} -->`, null, 'utf-8'],
    ['no charset of a script', '<script charset=big5></script>', null, 'utf-8'],
    ['UTF-8 for a meta that says UTF-16', '<meta charset=utf-16>', null, 'utf-8'],
    ['an XML declaration', `<?xml version='1.0' encoding='latin2'?>`, null, 'iso-8859-2'],
    ['UTF-8 for ASCII that says UTF-16', '<?xml version="1.0" encoding="UTF-16"?>', null, 'utf-8'],
    ['a late meta over a guess', `${' '.repeat(2000)}${META}caf\xe9 `, null, 'koi8-r'],
    ['a meta over a header that the bytes disprove', `${META}caf\xe9 `, 'utf-8', 'koi8-r'],
    ['a byte order mark over stray bytes', '\xef\xbb\xbfd\xe9j\xe0 vu', null, 'utf-8'],
  ])('takes %s', (_, latin1, declared, expected) => {
    expect(detectCharset(bytesOf(latin1), { declared, markup: true })).toBe(expected);
  });

  test('ignores a meta that plain text quotes', () => {
    expect(detectCharset(bytesOf(META))).toBe('utf-8');
  });
});

describe('decoding', () => {
  test('gives the same text wherever a stream is cut', () => {
    fc.assert(
      fc.property(fc.constantFrom(...SAMPLES), fc.nat(100), ([charset, text], cut) => {
        const bytes = encode(text, charset);
        const decoder = createDecoder(charset);
        const head = decoder.decode(bytes.subarray(0, cut), { stream: true });
        expect(head + decoder.decode(bytes.subarray(cut))).toBe(text);
      }),
      { numRuns: 500 },
    );
  });

  test('reads Latin-1 as browsers do, and drops a byte order mark', () => {
    expect(decodeText(bytesOf('\x80\x93'), { charset: 'iso-8859-1' }).text).toBe('€“');
    expect(decodeText(bytesOf('\xff\xfea\0')).text).toBe('a');
  });

  test.each([
    ['CP932', 'shift_jis'],
    ['euc_jp', 'euc-jp'],
    ['latin-1', 'windows-1252'],
    ['"utf_8"', 'utf-8'],
  ])('knows the label %s', (label, name) => {
    expect(createDecoder(label).encoding).toBe(name);
  });

  test.each(['utf-7', 'iso-2022-kr', ''])('refuses %j', (label) => {
    expect(() => createDecoder(label)).toThrow(
      expect.objectContaining({ code: 'unknown-charset' }),
    );
  });

  test('can decode every code page that it names', () => {
    const names = Array.from({ length: 65_536 }, (_, codePage) => charsetOfCodePage(codePage));
    for (const name of names) if (name !== null) expect(createDecoder(name).encoding).toBe(name);
    expect([names[932], names[1251], names[37]]).toEqual(['shift_jis', 'windows-1251', null]);
  });
});

test.each([
  ['/é?q=é&r=%C3%A9#é', 'windows-1252', '/é?q=%E9&r=%C3%A9#é'],
  ['https://a.test/?q=日本', 'shift_jis', 'https://a.test/?q=%93%FA%96{'],
  ['?q=日', 'windows-1252', '?q=%26%2326085%3B'],
  ['?q=é', 'utf-16le', '?q=é'],
  ['#a?q=é', 'windows-1252', '#a?q=é'],
  ['mailto:a@a.test?subject=é', 'windows-1252', 'mailto:a@a.test?subject=é'],
])('the query of %s, in a page in %s, is sent as %s', (address, charset, expected) => {
  expect(encodeQuery(address, charset)).toBe(expected);
});
