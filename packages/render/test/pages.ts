import { text } from 'node:stream/consumers';
import { openUrl } from '@weblode/crawler';
import { inTurn, linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { createRenderer } from '../src/index.js';
import { app, browser, rendered, script } from './browser.js';

test('waits for scripts, timers, workers and data, and follows the links that they make', async () => {
  const site = await serveSite({
    '/': app(`await import('/chunk.js');
      await sleep(600);
      show(await text('/old-api'));
      show(await text('/graphql', { method: 'POST', body: 'query' }));
      new Worker('/worker.js').onmessage = ({ data }) => show(data + ' <a href="/next">next</a>');`),
    '/chunk.js': script(`root.append('chunk ')`),
    '/worker.js': script(`fetch('/api').then((answer) => answer.text()).then(postMessage)`),
    '/old-api': redirect('/api'),
    '/api': (request, response) => setTimeout(reply(200, 'data'), 300, request, response),
    '/graphql': async (request, response) => response.end(`posted ${await text(request)}`),
    '/next': app(`await import('/chunk.js')`),
  });
  const { texts } = await rendered(site.origin);
  expect(texts).toEqual({ '/': 'chunk data posted query data next', '/next': 'chunk' });
  expect(site.pages().filter((path) => path === '/chunk.js')).toHaveLength(1);
});

test('stores each route as a document of its own', async () => {
  const site = await serveSite({
    '/app': redirect('/app/'),
    '/app/': app(`show('at ' + location.hash + '${linksTo('#/a', '#!b?c=1', '#/', '#top')}')`),
  });
  const { texts } = await rendered(`${site.origin}/app#/first`);
  expect(Object.entries(texts).map(([path, shown]) => [path, shown?.split('link')[0]])).toEqual([
    ['/app#/first', undefined],
    ['/app/#/first', 'at #/first'],
    ['/app/#/a', 'at #/a'],
    ['/app/#!b?c=1', 'at #!b?c=1'],
    ['/app/', 'at '],
  ]);
});

test('reads open shadow roots and same-origin frames, each in its place', async () => {
  const site = await serveSite({
    '/': app(`show('<x-card><b slot="name">slotted</b> unslotted</x-card><iframe src="/in/frame"></iframe> last');
      root.firstChild.attachShadow({ mode: 'open' }).innerHTML = '<p>shadow <slot name="name"></slot></p>';
      history.replaceState(null, '', '/moved/here');
      show('<a href="beside">beside</a>');`),
    '/in/frame': app(`await sleep(200); show('framed <a href="near">near</a>')`),
  });
  const { texts, results } = await rendered(site.origin, { depth: 0 });
  expect(texts['/']).toBe('shadow slotted framed near last beside');
  expect(results[0].links.map(({ url }) => new URL(url).pathname)).toEqual([
    '/in/near',
    '/moved/beside',
  ]);
});

test('keeps the charset that a plain crawl would find', async () => {
  const page = (bytes) => reply(200, Buffer.concat([Buffer.from(linksTo('/latin')), bytes]));
  const site = await serveSite({
    '/': page(Buffer.from('<p>café 日本語</p>')),
    '/latin': page(Buffer.from('<meta charset="iso-8859-1"><p>café</p>', 'latin1')),
  });
  const { texts } = await rendered(site.origin);
  expect(texts).toEqual({ '/': 'link café 日本語', '/latin': 'link café' });
});

test('scrolls an endless list up to its bound, and reveals what loads in view', async () => {
  const more = `let count = 0; const more = () => show('<p style="height: 2000px">item' + count++ + '</p>'); more();`;
  const site = await serveSite({
    '/': app(
      `${more} onscroll = () => scrollY + innerHeight >= document.body.scrollHeight - 50 && sleep(100).then(more)`,
    ),
    '/lazy':
      app(`show('<p style="height: 3000px"></p><p id="lazy"></p><p style="height: 3000px"></p>');
      new IntersectionObserver(([seen]) => { if (seen.isIntersecting) lazy.textContent = 'revealed'; }).observe(lazy);`),
  });
  const { texts, warnings } = await rendered([site.origin, `${site.origin}/lazy`], { scrolls: 3 });
  expect(texts).toEqual({ '/': 'item0 item1 item2 item3', '/lazy': 'revealed' });
  expect(warnings).toEqual([`${site.origin}/: It was still growing when scrolling stopped.`]);
});

test('reads every row of a list that keeps only those in view', async () => {
  const site = await serveSite({
    '/': app(`show('<div id="pane" style="height: 400px; overflow: auto"><div id="list" style="height: 1600px; position: relative"></div></div>');
      const row = (index) => '<div style="position: absolute; top: ' + 40 * index + 'px">row' + index + '</div>';
      const draw = () => { list.innerHTML = Array.from({ length: 10 }, (_, i) => row(Math.floor(pane.scrollTop / 40) + i)).join(''); };
      pane.onscroll = draw;
      draw();`),
  });
  const rows = Array.from({ length: 40 }, (_, index) => `row${index}`);
  expect((await rendered(site.origin)).texts['/']).toBe(rows.join(' '));
});

test("calls another origin's API as a browser would, under a strict policy", async () => {
  const api = await serveSite({
    '/open': (request, response) => {
      const allowed = {
        'access-control-allow-origin': '*',
        'access-control-allow-headers': 'x-token',
      };
      reply(200, request.headers['x-token'], allowed)(request, response);
    },
    '/closed': 'private',
  });
  const policy = "script-src 'self'; require-trusted-types-for 'script'";
  const site = await serveSite({
    '/': reply(200, '<body><script type="module" src="/app.js"></script>', {
      'content-security-policy': policy,
    }),
    '/app.js':
      script(`for (const [path, headers] of [['/open', { 'x-token': 'token ' }], ['/closed']]) {
      document.body.append(await fetch('${api.origin}' + path, { headers }).then((answer) => answer.text(), () => ' refused'));
    }`),
  });
  expect((await rendered(site.origin)).texts['/']).toBe('token refused');
});

test('says what a page that stays empty did not get', async () => {
  const site = await serveSite({
    '/': '<div id="root"></div><script src="/gone.js?key=1"></script>',
  });
  expect((await rendered(site.origin)).warnings).toEqual([
    `${site.origin}/: It has next to no text, and did not get ${site.origin}/gone.js (404).`,
  ]);
});

test('waits for a selector, and refuses one that is not valid', async () => {
  const site = await serveSite({ '/': app(`await sleep(3100); show('<p class="late">late</p>')`) });
  expect((await rendered(site.origin, { waitFor: 'p.late' })).texts['/']).toBe('late');
  await expect(rendered(site.origin, { waitFor: 'p[' })).rejects.toThrow(
    'p[ is not a CSS selector',
  );
});

test('reads a page that polls and ticks for ever', async () => {
  const site = await serveSite(({ pathname }) =>
    pathname === '/'
      ? app(`show('<p>ready</p><p id="clock"></p>');
          setInterval(() => { clock.textContent = 'tick'; fetch('/poll?_=' + Date.now()); }, 100);`)
      : '',
  );
  expect((await rendered(site.origin)).texts['/']).toBe('ready tick');
  expect(site.pages()).toHaveLength(6);
});

test('loads no images, fonts or media, and records the sounds', async () => {
  const site = await serveSite({
    '/': app(`show('<style>@font-face { font-family: f; src: url(/f.woff2) }</style>');
      show('<p style="font-family: f; background: url(/b.png)">x</p><img src="/i.png"><video src="/film"></video>');
      window.sound = new Audio('/stream?id=1');
      await text('/click.mp3');
      await sleep(500);`),
  });
  const { results } = await rendered(site.origin);
  const sounds = results[0].links.filter(({ element }) => element === 'audio');
  expect(sounds.map(({ url }) => url.slice(site.origin.length)).sort()).toEqual([
    '/click.mp3',
    '/stream?id=1',
  ]);
  expect(site.pages()).toEqual(['/']);
});

test('tries a page again if its data failed for a moment', async () => {
  const site = await serveSite({
    '/': app(`show(await text('/api')); await text('/broken')`),
    '/api': inTurn(reply(500, 'sorry'), 'data'),
    '/broken': reply(500),
  });
  expect((await rendered(site.origin)).texts).toEqual({ '/': 'data' });
});

test('opens one URL, and follows where its script leads', async () => {
  const site = await serveSite({
    '/': app(`location.replace('/app#/end')`),
    '/app': app('show(location.hash)'),
  });
  await using renderer = createRenderer({ browser });
  const { url, body } = await openUrl(site.origin, { renderer });
  expect(url).toBe(`${site.origin}/app#/end`);
  expect(String(body)).toContain('<div id="root">#/end </div>');
});
