import { join } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { attachmentsOf, read, wordsOf } from './read.js';

const HEADERS = 'From: a@example.com\r\nTo: b@example.com\r\n';
const part = (type, body, ...headers) =>
  `${[`Content-Type: ${type}`, ...headers].join('\r\n')}\r\n\r\n${body}`;
const multipart = (kind, parts, boundary = kind) =>
  part(
    `multipart/${kind};\r\n boundary="${boundary}"`,
    `Preamble\r\n${parts.map((inner) => `--${boundary}\r\n${inner}\r\n`).join('')}--${boundary}--\r\n`,
  );
const mail = (rest, options) => read(join(HEADERS, rest), options);

const MIXED = multipart('mixed', [
  multipart(
    'alternative',
    [
      part('text/plain', 'plain form'),
      part('text/html', '<h1>Rich form</h1>'),
      part('text/calendar; name=meet.ics', 'BEGIN:VCALENDAR'),
    ],
    'mixed-inner',
  ),
  part(
    'text/plain',
    'dHdv\r\nIHc=\r\nb3Jkcw==',
    'Content-Transfer-Encoding: BASE64',
    "Content-Disposition: attachment;\r\n filename*1*=%A9.txt; filename*0*=utf-8''caf%C3",
  ),
  part('message/rfc822; name="=?utf-8?q?old_mail?="', `${HEADERS}\r\nForwarded`),
  '\r\nFooter',
]);

test('reads the richest body, and embeds the rest', async () => {
  const document = await mail(MIXED);
  expect(wordsOf(document)).toBe('Rich form Footer');
  expect(attachmentsOf(document)).toEqual([
    ['meet.ics', 'BEGIN:VCALENDAR'],
    ['café.txt', 'two words'],
    ['old mail', 'Forwarded'],
  ]);
  expect(document.warnings).toEqual([]);
});

test('falls back on the plain body when the HTML one is blank', async () => {
  expect(
    wordsOf(
      await mail(
        multipart('alternative', [part('text/plain', 'Only here'), part('text/html', ' ')]),
      ),
    ),
  ).toBe('Only here');
});

test('records the envelope', async () => {
  const { metadata } = await read(
    join(
      'From: =?iso-8859-1?q?B=FCro=2C_Nord?= <nord@example.com>\n',
      'To: Team: a@example.com, "B, C" <b@example.com>;\n',
      'Subject: =?utf-8?b?5pel5g==?=\n =?utf-8?b?nKw=?= report\n',
      'Date: Tue, 3 Mar 2020 10:00:00 +0100 (CET)\nX-Queue: 7\n\nBody',
    ),
  );
  expect(metadata).toMatchObject({
    'dc:title': '日本 report',
    'dc:creator': 'Büro, Nord <nord@example.com>',
    'Message:From-Email': 'nord@example.com',
    'Message-To': ['a@example.com', 'B, C <b@example.com>'],
    'dcterms:created': '2020-03-03T09:00:00Z',
    'Message:Raw-Header:X-Queue': '7',
  });
});

test.each([
  ['3 Mar 2020 10:00 EST', '2020-03-03T15:00:00Z'],
  ['Tue Mar  3 10:00:00 2020', '2020-03-03T10:00:00Z'],
  ['soon', undefined],
  ['', undefined],
])('reads the date "%s"', async (date, expected) => {
  expect((await mail(`Date: ${date}\r\n\r\nBody`)).metadata['dcterms:created']).toBe(expected);
});

test.each([
  ['windows-1252', 'quoted-printable', '=93so=\r\nft=94 =3D', '“soft” ='],
  ['windows-1252', 'quoted-printable', 'caf\xe9 =80', 'café €'],
  ['euc-kr', '8bit', '\xc7\xd1\xb1\xdb', '한글'],
  ['us-ascii', '8bit', 'caf\xc3\xa9', 'café'],
  ['utf-8', 'x-uuencode', 'begin 644 a\r\n#0V%T\r\n`\r\nend', 'Cat'],
])('decodes %s in %s', async (charset, encoding, body, expected) => {
  expect(
    wordsOf(
      await mail(
        part(`text/plain; charset=${charset}`, body, `Content-Transfer-Encoding: ${encoding}`),
      ),
    ),
  ).toBe(expected);
});

test('reads eight-bit headers in the charset of the body', async () => {
  const { metadata } = await mail(
    part('text/plain; charset=windows-1251', 'Body', 'Subject: \xcc\xe8\xf0'),
  );
  expect(metadata['dc:title']).toBe('Мир');
});

test.each([
  ['=?euc-kr?b?x9Gx2w==?=', '한글'],
  ['=?ks_c_5601-1987?b?jGM=?=', '똠'],
  ['=?iso-8859-1?q?=93a=94_=80?=', '“a” €'],
  ['=?gb2312?b?1tDOxA==?=', '中文'],
  ['=?big5?b?pKSk5Q==?=', '中文'],
  ['=?iso-2022-jp?b?GyRCRnwbKEI=?= =?iso-2022-jp?b?GyRCS1wbKEI=?=', '日本'],
])('decodes the subject, sender and file name %s', async (words, text) => {
  const attached = part(`text/plain; name="${words}"`, 'Body');
  const { metadata, embedded } = await read(
    join(`From: ${words} <a@example.com>\r\nSubject: ${words}\r\n`, multipart('mixed', [attached])),
  );
  expect(metadata).toMatchObject({ 'dc:title': text, 'Message:From-Name': text });
  expect(embedded[0].metadata.resourceName).toBe(text);
});

test('reads an eight-bit file name, a part with no headers, and a digest', async () => {
  const document = await mail(
    multipart('mixed', [
      'No header here\r\nnor here\r\n\r\nLast',
      'Alone',
      part('text/plain; charset=windows-1251; name="\xcc\xe8\xf0"', 'Body'),
      multipart('digest', [`\r\n${HEADERS}\r\nPosted`]),
    ]),
  );
  expect([wordsOf(document), document.warnings]).toEqual([
    'No header here nor here Last Alone',
    [],
  ]);
  expect(attachmentsOf(document)).toEqual([
    ['Мир', 'Body'],
    ['embedded-1', 'Posted'],
  ]);
});

test('keeps the text of a cut message, and of one whose boundary never comes', async () => {
  const cut = await mail(MIXED.slice(0, MIXED.indexOf('Footer') + 4));
  expect([wordsOf(cut), cut.warnings[0].code]).toEqual(['Rich form Foot', 'truncated']);
  expect(wordsOf(await mail(part('multipart/mixed; boundary=x', 'Bare text')))).toBe('Bare text');
});

test('loses no text where a plain body names a boundary', async () => {
  const body = 'Before\r\n--x\r\n\r\nWithin\r\n--x--\r\n';
  expect(wordsOf(await mail(part('text/plain; boundary=x', body)))).toBe('Before Within');
});

test('reads a message whose lines end in a bare return', async () => {
  const bytes = join((HEADERS + MIXED).replaceAll('\n', ''));
  expect(wordsOf(await read(bytes, { mime: 'message/rfc822' }))).toBe('Rich form Footer');
});

test('warns that an encrypted body was not read', async () => {
  const document = await mail(part('application/pkcs7-mime; smime-type=enveloped-data', 'AAAA'));
  expect([wordsOf(document), document.warnings[0].code]).toEqual(['', 'encrypted']);
});

test('refuses parts without end', async () => {
  let nested = '\r\nDeep';
  for (let depth = 0; depth < 100; depth++) nested = multipart('mixed', [nested], `b${depth}`);
  await expect(mail(nested)).rejects.toThrow('more than 64 deep');
  await expect(
    mail(multipart('mixed', Array(20).fill('')), { limits: { maxEntries: 10 } }),
  ).rejects.toMatchObject({ code: 'limit-exceeded' });
});

test('survives mutation', () =>
  fuzz([join(HEADERS, MIXED)], (bytes) => read(bytes, { mime: 'message/rfc822' }), { runs: 400 }));
