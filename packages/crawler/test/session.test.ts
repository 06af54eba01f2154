import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { readSession } from '../src/index.js';
import { crawled } from './results.js';

const read = (content) => readSession(join(temporaryFolder({ file: content }), 'file'));
const lookup = (_, __, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
const echo = (request, response) =>
  response.setHeader('content-type', 'text/plain').end(request.headers.cookie);

const NETSCAPE = [
  '# Netscape HTTP Cookie File',
  '',
  '#HttpOnly_.example.org\tTRUE\t/\tTRUE\t4102444800\tid\ta b=c',
  'example.org\tFALSE\t/docs\tFALSE\t0\tempty\t',
].join('\n');

test.each([
  ['as written', NETSCAPE],
  ['with a byte order mark and CR LF', `\ufeff${NETSCAPE.replaceAll('\n', '\r\n')}\r\n`],
  ['in UTF-16', Buffer.from(`\ufeff${NETSCAPE}`, 'utf16le')],
  ['with spaces for tabs', NETSCAPE.replaceAll('\t', '    ')],
  ["with Python's empty expiry", NETSCAPE.replace('\t0\t', '\t\t')],
])('reads cookies.txt %s', async (_, content) => {
  expect((await read(content)).cookies).toEqual([
    {
      name: 'id',
      value: 'a b=c',
      domain: '.example.org',
      path: '/',
      expires: 4102444800,
      httpOnly: true,
      secure: true,
    },
    {
      name: 'empty',
      value: '',
      domain: 'example.org',
      path: '/docs',
      expires: 0,
      httpOnly: false,
      secure: false,
    },
  ]);
});

test.each([
  ['id=secret', /line 1: this is not a cookie's seven fields/],
  ['{"cookies": [secret', /not valid JSON that lists cookies/],
  ['{"cookies": [{"value": "secret"}]}', /each with a name, value and domain/],
  ['# nothing', /has no cookie/],
])('refuses %s, and repeats none of it', async (content, cause) => {
  const { code, message } = await read(content).catch((error) => error);
  expect([code, message.includes('secret')]).toEqual(['invalid-session', false]);
  expect(message).toMatch(cause);
});

test("sends a saved cookie by its own rules, and only to the seeds' sites", async () => {
  const routes = { '/echo': echo };
  const server = await serveSite(routes);
  const at = (name) => server.origin.replace('127.0.0.1', name);
  routes['/'] = linksTo(
    '/echo',
    `${at('api.own.test')}/echo`,
    `${at('other.test')}/echo`,
    '/logout',
  );
  const session = await read(
    JSON.stringify([
      { name: 'wide', value: '1', domain: '.own.test' },
      { name: 'host', value: '2', domain: 'own.test', expires: -1 },
      { name: 'old', value: '3', domain: 'own.test', expires: 1 },
      { name: 'secure', value: '4', domain: 'own.test', secure: true },
      { name: 'elsewhere', value: '5', domain: 'own.test', path: '/other' },
      { name: 'theirs', value: '6', domain: 'other.test' },
    ]),
  );
  const { results } = await crawled(at('own.test'), {
    session,
    lookup,
    allowPrivate: true,
    scope: 'any',
  });
  const sent = results.slice(1).map(({ url, content }) => [new URL(url).hostname, content.text]);
  expect(Object.fromEntries(sent)).toEqual({
    'own.test': 'wide=1; host=2',
    'api.own.test': 'wide=1',
    'other.test': '',
  });
  expect(server.pages()).not.toContain('/logout');
});

test.each(['127.0.0.1', '.127.0.0.1', 'localhost', '.localhost'])(
  'sends a cookie saved for %s',
  async (domain) => {
    const { origin } = await serveSite({ '/': echo });
    const session = { cookies: [{ name: 'id', value: '1', domain }] };
    const seed = origin.replace('127.0.0.1', domain.replace(/^\./, ''));
    expect((await crawled(seed, { session, lookup })).at('/').content.text).toBe('id=1');
  },
);

test("keeps a public page's scripts off a private seed", async () => {
  const asked = [];
  const fetcher = async ({ url }) => {
    asked.push(url);
    return { status: 200, headers: { 'content-type': 'text/html' }, body: Buffer.from('page') };
  };
  // The fetcher above opens no socket, so neither address is ever contacted.
  const addresses = { 'inner.test': '127.0.0.1', 'outer.test': '93.184.216.34' };
  const resolve = (name, _, done) => done(null, [{ address: addresses[name], family: 4 }]);
  const renderer = {
    async render({ url }, gateway) {
      await gateway.load({
        url: `http://inner.test/from-${new URL(url).host}`,
        method: 'POST',
        headers: {},
      });
      return null;
    },
  };
  await crawled(['http://inner.test/', 'http://outer.test/'], {
    fetcher,
    renderer,
    lookup: resolve,
    delay: 0,
  });
  expect(asked.filter((url) => url.includes('from'))).toEqual([
    'http://inner.test/from-inner.test',
  ]);
});
