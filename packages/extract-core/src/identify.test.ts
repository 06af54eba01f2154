import { fuzz } from '@weblode/test-support/fuzz';
import { buildZip } from '@weblode/test-support/zip';
import { expect, test } from 'vitest';
import { inChunks } from '../test/read.js';
import { identify } from './index.js';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const ODT = 'application/vnd.oasis.opendocument.text';
const docx = buildZip({ '[Content_Types].xml': `<Override ContentType="${DOCX}.main+xml"/>` });
const latin1 = (text) => Buffer.from(text, 'latin1');
const typeOf = async (content, hints) =>
  (await identify({ content: typeof content === 'string' ? latin1(content) : content, ...hints }))
    .mime;

const SAMPLES = [
  ['application/pdf', '%PDF-1.4\n'],
  ['application/pdf', 'junk\n%PDF-1.4\n1 0 obj'],
  ['application/rtf', '{\\rtf1 a}'],
  ['application/gzip', '\x1f\x8b\x08\0'],
  ['image/png', '\x89PNG\r\n\x1a\n'],
  ['audio/vnd.wave', 'RIFF\0\0\0\0WAVE'],
  ['application/zip', buildZip({ 'a.txt': 'a' })],
  ['application/java-archive', buildZip({ 'META-INF/MANIFEST.MF': '' })],
  [DOCX, docx],
  [ODT, buildZip({ mimetype: ODT })],
  ['text/html', '<!-- a --><!DOCTYPE html><p>b'],
  ['application/xhtml+xml', '<html xmlns="http://www.w3.org/1999/xhtml"/>'],
  ['application/xml', '<?xml version="1.0"?><a/>'],
  ['application/rss+xml', '<rss version="2.0"/>'],
  ['application/atom+xml', '<feed xmlns="http://www.w3.org/2005/Atom"/>'],
  ['audio/x-mpegurl', '#EXTM3U\na.mp3'],
  ['message/rfc822', 'From: a@example.org\nSubject: b\n\nc'],
  ['application/mbox', 'From a@example.org Mon Jan 1\nSubject: b\n\nc'],
];

test.each(SAMPLES)('knows %s by its bytes, whatever its name', async (type, content) => {
  expect(await typeOf(content)).toBe(type);
  expect(await typeOf(content, { name: 'notes.txt', type: 'image/jpeg' })).toBe(type);
});

test.each(['BMW sales rose in the spring.', 'GIF89a is a format.', 'To: staff\nFrom: us\n\nHello'])(
  'takes %j for plain text',
  async (text) => {
    expect(await typeOf(text, { name: 'a.pdf' })).toBe('text/plain');
  },
);

test.each([
  ['text/csv', 'a,b', { name: 'https://example.org/A.CSV?b=c.txt' }],
  ['text/csv', 'a,b', { type: 'Application/CSV; charset=utf-8' }],
  ['text/markdown', '<p>a</p>', { name: 'a.md' }],
  ['application/octet-stream', '\0\x01\x02\x03', { name: 'a.txt' }],
  ['text/plain', 'A short note with\0 a stray byte', { name: 'a.txt' }],
  ['text/plain', '', {}],
])('lets hints decide %s where the bytes do not', async (type, content, hints) => {
  expect(await typeOf(content, hints)).toBe(type);
});

test('looks inside a container that arrives as a stream', async () => {
  const identity = await identify({ content: inChunks(docx, 7) });
  expect(identity).toEqual({ mime: DOCX, charset: null, language: null });
});

test('names the charset and language of text, from the start of an endless stream', async () => {
  async function* endless() {
    const line = 'Die Bibliothek öffnet jeden Morgen um neun Uhr und schließt am späten Abend. ';
    for (;;) yield latin1(line.repeat(100));
  }
  const identity = await identify({ content: endless() });
  expect(identity).toEqual({ mime: 'text/plain', charset: 'windows-1252', language: 'de' });
});

test('survives fuzzing', async () => {
  const files = SAMPLES.map(([, content]) => Buffer.from(content, 'latin1'));
  await fuzz(files, (content) => identify({ content }, { language: false }));
});
