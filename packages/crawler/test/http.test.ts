import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needs } from '@weblode/test-support/programs';
import { serve } from '@weblode/test-support/server';
import { inTurn, linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test } from 'vitest';
import { createHttpFetcher, MemoryFrontier } from '../src/index.js';
import { crawled } from './results.js';

const PAGE = '<title>Packed</title>packed text';
const echo = (request, response) =>
  reply(200, JSON.stringify(request.headers), { 'content-type': 'text/plain' })(request, response);
const sentTo = (result) => JSON.parse(result.content.text);

test.each([
  ['gzip', gzipSync(PAGE)],
  ['deflate', deflateSync(PAGE)],
  ['deflate', deflateRawSync(PAGE)],
  ['br', brotliCompressSync(PAGE)],
  ['gzip, br', brotliCompressSync(gzipSync(PAGE))],
  ['gzip', PAGE],
  ['gzip', Buffer.concat([gzipSync(PAGE.slice(0, 25)), gzipSync(PAGE.slice(25))])],
  ['gzip', Buffer.concat([gzipSync(PAGE), Buffer.from('\n')])],
  ['gzip', Buffer.concat([gzipSync(`${'<i></i>'.repeat(9000)}${PAGE}`), Buffer.from('<!-- -->')])],
  ['gzip', gzipSync(PAGE).subarray(0, -8)],
  ['utf-8', PAGE],
])('reads a body sent as %s (%#)', async (encoding, body) => {
  const site = await serveSite({ '/': reply(200, body, { 'content-encoding': encoding }) });
  expect((await crawled(site.origin)).at('/').content.text).toBe('packed text');
});

test.each([
  ['a meta tag', '<meta charset=windows-1252>caf\xe9', 'text/html'],
  ['the header, over a meta tag', '<meta charset=utf-8>caf\xe9', 'text/html; charset="ISO-8859-1"'],
  ['nothing, with no type either', '<html>caf\xc3\xa9', ''],
])('decodes a charset declared by %s', async (_, bytes, type) => {
  const site = await serveSite({
    '/': reply(200, Buffer.from(bytes, 'latin1'), { 'content-type': type }),
  });
  expect((await crawled(site.origin)).at('/').content.text).toBe('café');
});

function trickle(_, response) {
  const timer = setInterval(() => response.write('more '), 20);
  response.on('close', () => clearInterval(timer));
}

test.each([
  ['trickles past the time limit', trickle, 'timeout', 2],
  [
    'ends before its length',
    (_, response) =>
      response.writeHead(200, { 'content-length': 99 }).write('half', () => response.destroy()),
    'connection',
    2,
  ],
  ['is over the size limit', reply(200, 'x'.repeat(100_001)), 'too-large', 1],
  [
    'unpacks to over the size limit',
    reply(200, gzipSync(Buffer.alloc(2e7, 'x')), { 'content-encoding': 'gzip' }),
    'too-large',
    1,
  ],
  [
    'is half a gzip',
    reply(200, gzipSync(PAGE).subarray(0, 25), { 'content-encoding': 'gzip' }),
    'bad-response',
    1,
  ],
  ['is not HTTP', (request) => request.socket.end('nonsense\r\n\r\n'), 'bad-response', 1],
])('never stores a body that %s', async (_, route, reason, tries) => {
  const site = await serveSite({ '/': route });
  const { at } = await crawled(site.origin, {
    timeout: reason === 'timeout' ? 1500 : 60_000,
    maxBytes: 100_000,
    retries: 1,
  });
  expect(at('/')).toMatchObject({ outcome: 'failed', reason, response: undefined });
  expect(site.pages()).toHaveLength(tries);
});

const OK = 'HTTP/1.1 200 OK\r\ncontent-type: text/html\r\n';
const CLOSING = `${OK}connection: close\r\n`;
const HALF_GZIP = gzipSync(PAGE).subarray(0, 25).toString('latin1');
const CUTS = {
  'a late reset': (socket) => setTimeout(() => socket.resetAndDestroy(), 30),
  'a reset that comes with the data': (socket) => socket.resetAndDestroy(),
  'a close': (socket) => socket.end(),
};
const raw =
  (bytes, cut = CUTS['a close']) =>
  ({ socket }) =>
    socket.write(bytes, 'latin1', () => cut(socket));
const eager = () =>
  new (class extends MemoryFrontier {
    retry = (lease, retry) => super.retry(lease, { ...retry, after: 0, report: undefined });
  })();

const HALVES = {
  'no length': `${CLOSING}\r\nhalf`,
  chunks: `${CLOSING}transfer-encoding: chunked\r\n\r\n4\r\nhalf\r\n`,
  'chunks, kept alive': `${OK}transfer-encoding: chunked\r\n\r\n9\r\nhalf`,
  gzip: `${CLOSING}content-encoding: gzip\r\n\r\n${HALF_GZIP}`,
  'gzip and a length': `${CLOSING}content-encoding: gzip\r\ncontent-length: 99\r\n\r\n${HALF_GZIP}`,
};

test.each(
  Object.keys(HALVES)
    .flatMap((body) => Object.keys(CUTS).map((cut) => [body, cut]))
    .filter(([body, cut]) => body !== 'no length' || cut !== 'a close'),
)('fetches again a body with %s, cut by %s', async (body, cut) => {
  const site = await serveSite({ '/': inTurn(raw(HALVES[body], CUTS[cut]), 'whole') });
  expect((await crawled(site.origin, { frontier: eager() })).at('/').content?.text).toBe('whole');
});

test.each([
  ['a close, with no length', raw(`${CLOSING}\r\nwhole`)],
  [
    'a reset, after its length',
    raw(`${CLOSING}content-length: 5\r\n\r\nwhole`, CUTS['a late reset']),
  ],
])('stores a body ended by %s', async (_, route) => {
  const site = await serveSite({ '/': route });
  expect((await crawled(site.origin, { retries: 0 })).at('/').content.text).toBe('whole');
});

test.each([
  ['100 Continue', `HTTP/1.1 100 Continue\r\n\r\n${CLOSING}\r\npage`],
  ['folded', `${CLOSING}x-note: one\r\n two\r\n\r\npage`],
  ['bare LF', 'HTTP/1.1 200 OK\ncontent-type: text/html\n\npage'],
  ['bare LF', `${CLOSING}x-note: one\n\r\npage`],
  ['64 KiB', `${CLOSING}x-note: ${'x'.repeat(70_000)}\r\n\r\npage`],
])('names the cause of a reply that it cannot read: %s', async (cause, bytes) => {
  const site = await serveSite({ '/': raw(bytes) });
  expect((await crawled(site.origin)).at('/')).toMatchObject({
    reason: 'bad-response',
    detail: expect.stringContaining(cause),
  });
});

test('reads long headers behind a proxy too', async () => {
  const proxy = await serveSite(() => reply(200, 'page', { 'x-note': 'x'.repeat(40_000) }));
  const fetcher = createHttpFetcher({ env: { HTTP_PROXY: proxy.origin } });
  expect((await crawled(proxy.origin, { fetcher, retries: 0 })).stored).toEqual(['/']);
});

test("gives a connection the request's own time limit", async () => {
  const silent = createTcpServer((socket) => socket.resume());
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const url = `https://127.0.0.1:${silent.address().port}/`;
  await expect(createHttpFetcher()({ url, headers: {}, timeout: 50 })).rejects.toThrow(
    'timeout: 50ms',
  );
});

test('drops a connection that is still being made when the crawl stops', async () => {
  const silent = createTcpServer((socket) => socket.on('error', () => {}).resume());
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const stop = new AbortController();
  const options = { timeout: 3_600_000, signal: stop.signal };
  const crawling = crawled(`https://127.0.0.1:${silent.address().port}/`, options).catch(String);
  const [socket] = await once(silent, 'connection');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  stop.abort();
  await closed;
  expect(await crawling).toContain('AbortError');
});

test('reads a plain sitemap that is larger than a page may be', async () => {
  const site = await serveSite({
    '/': 'home',
    '/sitemap.xml': (request, response) =>
      reply(200, `${' '.repeat(33 * 2 ** 20)}\n${site.origin}/listed`)(request, response),
    '/listed': 'listed',
  });
  expect((await crawled(site.origin, { sitemaps: true })).stored).toContain('/listed');
});

test('keeps the session and the newest cookie when a site piles them up', async () => {
  const sent = [];
  const site = await serveSite(({ pathname }) => (request, response) => {
    const page = Number(pathname.slice(1));
    sent.push(request.headers.cookie);
    const cookie = page === 0 ? 'sid=kept' : `n${page}=${'x'.repeat(600)}`;
    const headers = Number.isNaN(page) ? {} : { 'set-cookie': cookie };
    reply(200, page < 30 ? linksTo(`/${page + 1}`) : '', headers)(request, response);
  });
  await crawled(`${site.origin}/0`);
  expect(sent.at(-1)).toMatch(/^sid=kept; .*n29=x+$/);
  expect(sent.at(-1).length).toBeLessThan(4096);
});

test('sends a renewed cookie in place of the given one, through any fetcher', async () => {
  const sent = [];
  const fetcher = async ({ headers }) => {
    sent.push(headers.cookie);
    return { status: 200, headers: { 'set-cookie': 'sid=new' }, body: new Uint8Array() };
  };
  await crawled('http://127.0.0.1/', { fetcher, headers: { Cookie: 'sid=old; lang=ja' } });
  expect(sent).toEqual(['sid=old; lang=ja', 'lang=ja; sid=new']);
});

test("names itself, and keeps headers, passwords and cookies to the seed's site", async () => {
  const other = await serveSite({ '/other': echo }, '127.0.0.2');
  const site = await serveSite({
    '/': reply(200, linksTo('/own', `${other.origin}/other`), {
      'set-cookie': ['a=1', 'b=2; Path=/elsewhere'],
    }),
    '/own': echo,
  });
  const seed = site.origin.replace('//', '//me:p%40ss@');
  const { at } = await crawled(seed, {
    scope: 'any',
    allowPrivate: true,
    headers: { 'X-Key': 'secret' },
  });
  expect(sentTo(at('/own'))).toMatchObject({
    'x-key': 'secret',
    cookie: 'a=1',
    authorization: `Basic ${btoa('me:p@ss')}`,
  });
  expect(at('/').url).toBe(`${site.origin}/`);
  expect(Object.keys(sentTo(at('/other'))).sort()).toEqual([
    'accept',
    'accept-encoding',
    'connection',
    'host',
    'user-agent',
  ]);
  expect(sentTo(at('/other'))['user-agent']).toMatch(/^Weblode\//);
});

test('says so when nothing listens', async () => {
  const closed = await serve(() => {});
  await closed.close();
  expect((await crawled(closed.origin, { retries: 0 })).ends).toEqual({ '/': 'refused' });
});

test('goes through HTTP_PROXY, but not for NO_PROXY', async () => {
  const proxy = await serveSite(() => 'by proxy');
  const site = await serveSite({ '/': 'direct' });
  const textWith = async (env) =>
    (await crawled(site.origin, { fetcher: createHttpFetcher({ env }) })).at('/').content.text;
  expect(await textWith({ HTTP_PROXY: proxy.origin })).toBe('by proxy');
  expect(proxy.requests).toEqual([`${site.origin}/robots.txt`, `${site.origin}/`]);
  expect(await textWith({ http_proxy: proxy.origin, NO_PROXY: 'localhost,127.0.0.1' })).toBe(
    'direct',
  );
});

test('sends an international host as Punycode', async () => {
  const proxy = await serveSite(() => 'page');
  const { port } = new URL(proxy.origin);
  const fetcher = createHttpFetcher({ env: { HTTP_PROXY: proxy.origin } });
  await crawled(`http://bücher.localhost:${port}/größe`, { fetcher });
  expect(proxy.requests.at(-1)).toBe(`http://xn--bcher-kva.localhost:${port}/gr%C3%B6%C3%9Fe`);
});

const openssl = needs('openssl');

test.skipIf(!openssl)('speaks HTTPS, to a certificate that it trusts', async () => {
  const cwd = temporaryFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync(openssl, request.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const server = createServer({ key, cert }, raw(`${CLOSING}\r\nsecure, with no length`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const seed = `https://127.0.0.1:${server.address().port}/`;
  expect((await crawled(seed)).ends).toEqual({ '/': 'tls' });
  expect((await crawled(seed, { fetcher: createHttpFetcher({ ca: cert }) })).stored).toEqual(['/']);
});
