import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createHttpFetcher } from '@weblode/crawler';
import { temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { app, browser, echo, lookup, rendered, script } from './browser.js';

/** Counts connections, whether or not a request follows, and echoes on WebSockets. */
async function listen() {
  const server = createServer(echo());
  const seen = { connections: 0, port: 0 };
  server.on('connection', () => seen.connections++);
  new WebSocketServer({ server }).on('connection', (socket, { headers }) =>
    socket.on('message', (data) => socket.send(`${data} ${headers['x-key'] ?? 'none'}`)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(seen, { port: server.address().port });
}

const talk = (url) => `await new Promise((resolve) => {
  const socket = new WebSocket('${url}');
  socket.onopen = () => socket.send('hello');
  socket.onmessage = ({ data }) => resolve(data);
  socket.onclose = () => resolve('closed');
})`;

const named = (site, name) => site.origin.replace('127.0.0.1', name);

test('keeps every kind of request off a private address', async () => {
  const inner = await listen();
  const udp = createSocket('udp4').on('message', () => inner.connections++);
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => udp.close());
  const [tcp, datagrams] = [inner.port, udp.address().port].map((port) => `127.0.0.1:${port}`);
  const reach = `fetch('http://${tcp}/'); new WebSocket('ws://${tcp}/');`;
  const site = await serveSite({
    '/': app(`show(await text('http://${tcp}/') + await text('http://inner.test:${inner.port}/') + await text('/away'));
      show(${talk(`ws://${tcp}/`)});
      for (const rel of ['preconnect', 'prefetch', 'stylesheet', 'modulepreload']) show('<link href="http://${tcp}/" rel=' + rel + '>');
      show('<iframe src="http://${tcp}/"></iframe><object data="http://${tcp}/"></object>');
      const rules = Object.assign(document.createElement('script'), { type: 'speculationrules' });
      rules.text = JSON.stringify({ prefetch: [{ urls: ['http://${tcp}/', '/guess'] }], prerender: [{ urls: ['/guess'] }] });
      document.head.append(rules);
      navigator.sendBeacon('http://${tcp}/');
      new EventSource('http://${tcp}/');
      new Worker('/worker.js');
      new SharedWorker('/worker.js');
      navigator.serviceWorker?.register('/worker.js');
      window.WebTransport && new WebTransport('https://${datagrams}/');
      const peer = new RTCPeerConnection({ iceServers: [
        { urls: 'stun:${datagrams}' },
        { urls: 'turn:${tcp}?transport=tcp', username: 'a', credential: 'b' },
      ] });
      peer.createDataChannel('');
      await peer.setLocalDescription();
      await sleep(1000);
      show('done');`),
    '/away': reply(302, '', { location: `http://${tcp}/` }),
    '/worker.js': script(reach),
  });
  const { texts } = await rendered(named(site, 'site.test'), { lookup, depth: 0 });
  expect(texts['/']).toBe('refusedrefusedrefused closed done');
  expect(inner.connections).toBe(0);
  expect(site.pages()).not.toContain('/guess');
});

test('has a browser that reaches nothing by itself', async () => {
  const { port } = await listen();
  const context = await browser.newContext({});
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await expect(page.goto(`http://127.0.0.1:${port}/`)).rejects.toThrow(
    'ERR_PROXY_CONNECTION_FAILED',
  );
});

test("passes WebSockets through the crawl's chain", async () => {
  const [own, other] = [await listen(), await listen()];
  const site = await serveSite({
    '/': app(
      `show(${talk(`ws://127.0.0.1:${own.port}/`)}); show(${talk(`ws://other.test:${other.port}/`)})`,
    ),
  });
  const seeds = [site.origin, `http://127.0.0.1:${own.port}/socket`];
  const { texts } = await rendered(seeds, {
    lookup,
    allowPrivate: true,
    headers: { 'x-key': 'secret' },
  });
  expect(texts['/']).toBe('hello secret hello none');
});

test('holds navigations and frames to robots.txt and the scope', async () => {
  const other = await serveSite({});
  const site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /closed',
    '/': app(
      `show('<iframe src="/closed/frame"></iframe><iframe src="/left-out"></iframe><iframe src="${other.origin}"></iframe>${linksTo('/a', '/b', '/c')}')`,
    ),
    '/a': app(`location.href = '/closed'`),
    '/b': app(`location.href = '${other.origin}'`),
    '/c': app(`location.href = '/open'`),
    '/open': 'open',
  });
  const { ends } = await rendered(site.origin, { exclude: ['left-out'] });
  expect(ends).toMatchObject({ '/a': 'meta-refresh', '/closed': 'robots', '/open': 'stored' });
  expect(site.pages().sort()).toEqual(['/', '/a', '/b', '/c', '/open']);
  expect(other.requests).toEqual([]);
});

test('opens no pop-up, download or file, and changes nothing', async () => {
  const file = join(temporaryFolder(), 'local.txt');
  writeFileSync(file, 'local words');
  const site = await serveSite({
    '/': app(`show(String(open('/pop-up')));
      alert('stuck?');
      Object.assign(document.createElement('a'), { href: '/download', download: 'x' }).click();
      show(await text('file://${file}') + '<iframe src="file://${file}"></iframe>');
      show(await text('/item', { method: 'DELETE' }) + await text('/logout'));
      show('<form method="post" action="/order"></form>');
      document.forms[0].submit();`),
  });
  const { texts } = await rendered(site.origin, { depth: 0, headers: { cookie: 'id=1' } });
  expect(texts['/']).toBe('null refused refusedrefused');
  expect(site.pages()).toEqual(['/']);
});

test("keeps a page's requests to its host's pace", async () => {
  const times = [];
  const site = await serveSite(({ pathname }) => {
    times.push(Date.now());
    return pathname === '/'
      ? app(`show(await Promise.all(['/1', '/2', '/3'].map((path) => text(path))))`)
      : 'x';
  });
  expect((await rendered(site.origin, { delay: 300 })).texts['/']).toBe('x,x,x');
  expect(
    Math.min(...times.slice(1).map((time, index) => time - times[index])),
  ).toBeGreaterThanOrEqual(300);
});

test('holds each response, and the rendered page, to the size limit', async () => {
  const site = await serveSite({
    '/': app(`show(await text('/large') + '${linksTo('/grows')}')`),
    '/large': 'x'.repeat(3000),
    '/grows': app(`show('x'.repeat(3000))`),
  });
  const { texts, ends } = await rendered(site.origin, { maxBytes: 2000 });
  expect([texts['/'], ends['/grows']]).toEqual(['refusedlink', 'too-large']);
});

test("sends a page's requests through the crawl's proxy", async () => {
  const pages = { '/': app(`show(await text('/api'))`), '/api': 'proxied' };
  const proxy = await serveSite(({ pathname }) => pages[pathname]);
  const fetcher = createHttpFetcher({ env: { HTTP_PROXY: proxy.origin } });
  expect((await rendered('http://site.test/', { fetcher, lookup })).texts['/']).toBe('proxied');
  expect(proxy.requests).toContain('http://site.test/api');
});

test("gives secrets to the seeds' sites, and only at the request of their own pages", async () => {
  const routes = { '/echo': echo('x-key', 'cookie') };
  const server = await serveSite(routes);
  const [own, other] = [named(server, 'own.test'), named(server, 'other.test')];
  routes['/'] =
    app(`show([document.cookie, localStorage.token, await text('/echo'), await text('${other}/echo')].join('|'));
    show('<a href="${other}/stranger"></a>')`);
  routes['/stranger'] = app(
    `show([document.cookie, localStorage.token, await text('${own}/echo')].join('|'))`,
  );
  const storage = [{ name: 'token', value: 'kept' }];
  const session = {
    cookies: [
      { name: 'id', value: '1', domain: 'own.test', httpOnly: true },
      { name: 'csrf', value: '2', domain: 'own.test' },
      { name: 'theirs', value: '3', domain: 'other.test' },
    ],
    origins: [own, other].map((origin) => ({ origin, localStorage: storage })),
  };
  const options = { lookup, allowPrivate: true, scope: 'any', headers: { 'x-key': 'secret' } };
  const { texts } = await rendered(own, { ...options, session });
  expect(texts).toEqual({
    '/': 'csrf=2|kept|secret id=1; csrf=2|none none',
    '/stranger': '||none none',
  });
});

test('keeps the cookies that scripts set, for a reload and for other pages', async () => {
  const site = await serveSite({
    '/': (request, response) =>
      reply(
        200,
        request.headers.cookie
          ? linksTo('/echo')
          : app(`document.cookie = 'city=\\u6771\\u4eac'; location.reload()`),
      )(request, response),
    '/echo': app(`show(document.cookie + ' ' + await text('/sent'))`),
    '/sent': ({ headers }, response) => response.end(Buffer.from(headers.cookie, 'latin1')),
  });
  expect((await rendered(site.origin)).texts).toEqual({
    '/': 'link',
    '/echo': 'city=東京 city=東京',
  });
});
