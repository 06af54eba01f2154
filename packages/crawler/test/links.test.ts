import { gzipSync } from 'node:zlib';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { crawled, crawledWithSkips } from './results.js';

const anyPage = (home) =>
  serveSite(({ pathname, search }) => (pathname + search === '/' ? home : `at ${pathname}`));

test('resolves against a real base, and not one in a comment', async () => {
  const site = await serveSite({
    '/a/': '<!-- <base href="/x/"> --><a href=p>p</a>',
    '/a/p': '<base href="/y/"><a href=q>q</a>',
  });
  await crawled(`${site.origin}/a/`);
  expect(site.pages()).toEqual(['/a/', '/a/p', '/y/q']);
});

test('fetches one spelling of each URL, as it was written', async () => {
  const spellings = [
    ['/a%3d', '/a%3D', '/x/../a%3d#part'],
    ['/i.php?flag'],
    ['/s?b=2&a=1', '/s?a=1&b=2', '/s?a=1&b=2&utm_source=mail'],
    ['/%7Euser', '/~user'],
    ['/%E6%97%A5%E6%9C%AC', '/日本'],
  ];
  const site = await anyPage(linksTo(...spellings.flat()));
  await crawled(site.origin);
  expect(site.pages()).toEqual(['/', ...spellings.map(([first]) => first)]);
});

test('requests only links to documents', async () => {
  const site = await anyPage(`
    ${linksTo('data:text/html,x', 'mailto:a@b.test', "javascript:go('/js')", 'http://[bad', '/photo.JPG', '/song.mp3?x=1')}
    <script>fetch('/api'); "<a href='/in-script'>"</script><link rel=stylesheet href=/theme><img src=/image>
    <audio src=/stream></audio><iframe src=/frame></iframe><map><area href=/area></map>`);
  const { skips } = await crawledWithSkips(site.origin);
  expect(site.pages()).toEqual(['/', '/frame', '/area']);
  expect(Object.values(skips)).toEqual(['not-a-document', 'sound', 'sound']);
});

test('records a response that turns out to be sound, without waiting for its end', async () => {
  const endless = (type, start) => (_, response) =>
    response.writeHead(200, { 'content-type': type, 'content-length': 9e8 }).write(start);
  const site = await serveSite({
    '/': linksTo('/declared', '/sniffed'),
    '/declared': endless('audio/mpeg', 'x'),
    '/sniffed': endless('application/octet-stream', 'RIFF\0\0\0\0WAVEfmt '),
  });
  const { at } = await crawled(site.origin);
  expect(at('/declared')).toMatchObject({
    outcome: 'skipped',
    reason: 'sound',
    type: 'audio/mpeg',
    size: 9e8,
  });
  expect(at('/sniffed').reason).toBe('sound');
});

test.each([
  [{ depth: 0 }, []],
  [{ depth: 1 }, ['/docs/a', '/docs/a.pdf', '/docs-old/', '/blog/']],
  [{ scope: 'prefix' }, ['/docs/a', '/docs/a.pdf', '/docs/deep']],
  [{ include: ['*/docs/*'], exclude: ['*.pdf'] }, ['/docs/a', '/docs/deep']],
  [{ exclude: ['/docs/*', 'blog'] }, ['/docs-old/']],
  [{ maxPages: 2, perHost: 4 }, ['/docs/a']],
])('with %j, follows %j', async (options, expected) => {
  const routes = {
    '/docs/index.html': linksTo('a', 'a.pdf', '/docs-old/', '/blog/'),
    '/docs/a': linksTo('deep'),
  };
  const site = await serveSite(({ pathname }) => routes[pathname] ?? 'page');
  await crawled(`${site.origin}/docs/index.html`, options);
  expect(site.pages().slice(1)).toEqual(expected);
});

test('leaves the host only for scope any', async () => {
  const other = await serveSite({ '/there': 'there' });
  const site = await serveSite({ '/': linksTo(`${other.origin}/there`) });
  expect((await crawled(site.origin)).stored).toEqual(['/']);
  expect((await crawled(site.origin, { scope: 'any' })).stored).toEqual(['/', '/there']);
});

const xml = (body) => reply(200, body, { 'content-type': 'application/xml' });

test('reads a gzipped sitemap index named in robots.txt, and its sitemaps', async () => {
  const routes = {};
  const site = await serveSite(routes);
  const index = ['/pages.xml', '/list.txt', '/index.xml.gz'].map(
    (path) => `<sitemap><loc>${site.origin}${path}</loc></sitemap>`,
  );
  Object.assign(routes, {
    '/robots.txt': `Sitemap: ${site.origin}/index.xml.gz`,
    '/index.xml.gz': reply(200, gzipSync(`<sitemapindex>${index.join('')}</sitemapindex>`), {
      'content-type': 'application/gzip',
    }),
    '/pages.xml': xml(`<s:urlset xmlns:s="s"><s:url><s:loc> ${site.origin}/a?x=1&amp;y=2 </s:loc>
      <image:image><image:loc>/picture</image:loc></image:image></s:url>
      <s:url><s:loc>${site.origin}/b?x=1&y=2</s:loc></s:url><s:url><s:loc><![CDATA[${site.origin}/c?x&y]]></s:loc></s:url>`),
    '/list.txt': `${site.origin}/d\r\n`,
    ...Object.fromEntries(
      ['/', '/a?x=1&y=2', '/b?x=1&y=2', '/c?x&y', '/d'].map((path) => [path, path]),
    ),
  });
  expect((await crawled(site.origin)).stored).toEqual(['/']);
  const { stored, results } = await crawled(site.origin, { sitemaps: true });
  expect(stored).toEqual(['/', '/a?x=1&y=2', '/b?x=1&y=2', '/c?x&y', '/d']);
  expect(results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
});

test('reads a gzipped sitemap that a script has followed with a comment', async () => {
  const routes = { '/': 'home', '/listed': 'listed' };
  const site = await serveSite(routes);
  const packed = gzipSync(`<urlset><url><loc>${site.origin}/listed</loc></url></urlset>`);
  routes['/robots.txt'] = `Sitemap: ${site.origin}/map.xml.gz`;
  routes['/map.xml.gz'] = reply(200, Buffer.concat([packed, Buffer.from('<!-- cached -->')]), {
    'content-type': 'application/gzip',
  });
  expect((await crawled(site.origin, { sitemaps: true })).stored).toEqual(['/', '/listed']);
});

test('looks for /sitemap.xml when robots.txt names none', async () => {
  const site = await serveSite({
    '/': 'home',
    '/sitemap.xml': xml('<urlset><url><loc>/a</loc></url></urlset>'),
    '/a': 'a',
  });
  expect((await crawled(site.origin, { sitemaps: true })).stored).toEqual(['/', '/a']);
});

test('follows feeds and playlists, and records their sound', async () => {
  const site = await serveSite({
    '/': `<link rel=alternate type="application/rss+xml" href=/rss>${linksTo('/atom', '/list.m3u')}`,
    '/rss': xml(
      '<?xml version="1.0"?><rss><channel><item><title>One</title><link>/one</link><enclosure url="/listen" type="audio/mpeg"/></item></channel></rss>',
    ),
    '/atom': xml(
      '<feed><link rel="self" href="/self"/><entry><link href="/two"/><link rel="enclosure" href="/2.ogg"/></entry></feed>',
    ),
    '/list.m3u': reply(200, '#EXTM3U\n#EXTINF:1,Three\nthree.flac\n', {
      'content-type': 'audio/x-mpegurl',
    }),
  });
  const { skips, at } = await crawledWithSkips(site.origin);
  expect(site.pages()).toEqual(['/', '/rss', '/atom', '/list.m3u', '/one', '/two']);
  expect(Object.values(skips)).toEqual(['sound', 'sound', 'sound']);
  expect(at('/rss').links[1]).toMatchObject({ url: `${site.origin}/listen`, anchor: 'One' });
});
