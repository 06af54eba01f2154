import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { isWarc, readCaptures, WarcWriter } from './index.js';

const PAGE = Buffer.from('abc def\n<p>Zoë', 'latin1');
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const chunked = (body) =>
  bytes(
    '2;x\r\n',
    body.subarray(0, 2),
    `\r\n${(body.length - 2).toString(16)}\r\n`,
    body.subarray(2),
    '\r\n0\r\nExpires: never\r\n\r\n',
  );
const ok = (headers) => `HTTP/1.1 200 OK\r\n${headers}\r\n\r\n`;

function record(...parts) {
  const block = bytes(...parts);
  const head = 'WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: <http://a.example#top>\r\n';
  return bytes(head, `Content-Length: ${block.length}\r\n\r\n`, block, '\r\n\r\n');
}

async function capturesIn(source) {
  const captures = [];
  for await (const capture of readCaptures(source)) captures.push(capture);
  return captures;
}

test.each([
  ['gzip', ok('Content-Encoding: gzip'), gzipSync(PAGE)],
  ['gzip and then a comment', ok('Content-Encoding: gzip'), bytes(gzipSync(PAGE), '<!-- x -->')],
  ['brotli', ok('content-encoding: br'), brotliCompressSync(PAGE)],
  ['deflate', ok('Content-Encoding: deflate'), deflateSync(PAGE)],
  ['raw deflate', ok('Content-Encoding: deflate'), deflateRawSync(PAGE)],
  [
    'chunked gzip',
    ok('Transfer-Encoding: chunked\r\nContent-Encoding: gzip'),
    chunked(gzipSync(PAGE)),
  ],
  ['codings already undone', ok('Transfer-Encoding: chunked\r\nContent-Encoding: gzip'), PAGE],
  ['a wrong length', ok('Content-Length: 3'), PAGE],
  ['two lengths', ok('Content-Length: 3\r\nContent-Length: 4'), PAGE],
  ['a folded header', ok('Content-Encoding:\r\n gzip'), gzipSync(PAGE)],
  ['a header of 100 kB', ok(`X: ${'x'.repeat(100_000)}`), PAGE],
  ['bare LF', 'HTTP/1.0 200\nServer: old\n\n', PAGE],
  ['HTTP/2', 'HTTP/2 200\r\nserver: new\r\n\r\n', PAGE],
  ['100 Continue', `HTTP/1.1 100 Continue\r\n\r\n${ok('A: b')}`, PAGE],
])('gives a page that was sent with %s', async (_, head, body) => {
  expect(await capturesIn([record(head, body)])).toMatchObject([
    { url: 'http://a.example/', body: PAGE },
  ]);
});

test('says that gzip data is cut short, wherever the cut is', async () => {
  const packed = gzipSync(record(ok('A: b'), PAGE));
  for (const length of [3, 40, packed.length - 2]) {
    await expect(capturesIn([packed, packed.subarray(0, length)])).rejects.toThrow('cut short');
  }
});

test.each(['a.warc', 'a.warc.gz'])('reads back what it wrote to %s', async (name) => {
  const path = join(temporaryFolder(), name);
  const response = { url: 'http://a.example/', status: 200, headers: {}, body: PAGE };
  {
    using warc = new WarcWriter(path);
    warc.write({ requestHeaders: {}, response, cut: { reason: 'timeout' } });
  }
  expect(isWarc(readFileSync(path))).toBe(true);
  expect(await capturesIn(createReadStream(path, { highWaterMark: 7 }))).toMatchObject([
    { body: PAGE, truncated: true },
  ]);
});

test('archives no secret, whether sent or received', () => {
  const path = join(temporaryFolder(), 'a.warc');
  const headers = {
    'Set-Cookie': ['id=hunter2'],
    'x-csrf-token': 'hunter2',
    location: 'http://me:hunter2@a.example/next',
    'www-authenticate': 'Basic',
  };
  using warc = new WarcWriter(path);
  warc.write({
    requestHeaders: { Authorization: 'hunter2' },
    response: { url: 'http://me:hunter2@a.example/x', status: 302, headers, body: PAGE },
  });
  const written = readFileSync(path, 'latin1');
  expect(written).not.toContain('hunter2');
  expect(written).toContain('GET /x HTTP/1.1');
  expect(written).toContain('www-authenticate: Basic');
});
