import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needs } from '@weblode/test-support/programs';
import { serve } from '@weblode/test-support/server';
import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test } from 'vitest';
import { createHttpFetcher } from '../src/index.js';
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

test("names itself, and keeps headers, passwords and cookies to the seed's site", async () => {
  const other = await serveSite({ '/other': echo }, '127.0.0.2');
  const site = await serveSite({
    '/': reply(200, linksTo('/own', `${other.origin}/other`), {
      'set-cookie': ['a=1', 'b=2; Path=/elsewhere'],
    }),
    '/own': echo,
  });
  const seed = site.origin.replace('//', '//me:p%40ss@');
  const { at } = await crawled(seed, { scope: 'any', headers: { 'X-Key': 'secret' } });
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

test.each(['127.0.0.1', 'localhost', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'can refuse our own server as %s',
  async (name) => {
    const site = await serveSite({ '/': 'private' });
    const { ends } = await crawled(site.origin.replace('127.0.0.1', name), { refusePrivate: true });
    expect([ends, site.requests]).toEqual([{ '/': 'private-address' }, []]);
  },
);

test('refuses a private address at the end of a redirect', async () => {
  const inner = await serveSite({ '/inner': 'private' });
  const outer = await serveSite({ '/': redirect(`${inner.origin}/inner`), '/robots.txt': '' });
  const [open, guarded] = [createHttpFetcher(), createHttpFetcher({ refusePrivate: true })];
  // The outer server stands in for a public one.
  const fetcher = (request) =>
    (request.url.startsWith(`${outer.origin}/`) ? open : guarded)(request);
  const { ends } = await crawled(outer.origin, { fetcher });
  expect([ends['/inner'], inner.requests]).toEqual(['private-address', []]);
});

const openssl = needs('openssl');

test.skipIf(!openssl)('speaks HTTPS, to a certificate that it trusts', async () => {
  const cwd = temporaryFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync(openssl, request.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const server = createServer({ key, cert }, reply(200, 'secure'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const seed = `https://127.0.0.1:${server.address().port}/`;
  expect((await crawled(seed)).ends).toEqual({ '/': 'tls' });
  expect((await crawled(seed, { fetcher: createHttpFetcher({ ca: cert }) })).stored).toEqual(['/']);
});
