import { MemoryFrontier } from '@weblode/crawler';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test, vi } from 'vitest';
import { app, browser, rendered, script } from './browser.js';

const prose = (name) => `<p>${name}. ${'Words that the server sent. '.repeat(30)}</p>`;

function siteOf(kinds, others) {
  const paths = Object.keys(kinds).flatMap((kind) =>
    [...'abcde'].map((name) => `/${kind}/${name}`),
  );
  return serveSite(({ pathname }) => {
    const [, kind, name] = pathname.split('/');
    return pathname === '/' ? linksTo(...paths) : (others[pathname] ?? kinds[kind]?.(name));
  });
}

test('starts no browser for a static site, whatever scripts it has', async () => {
  const site = await siteOf(
    {
      bare: (name) => name,
      long: (name) => `${prose(name)}<script src="/menu.js"></script>`,
      short: (name) => `${name}<div id="clear"></div><script src="/count.js"></script>`,
      data: (name) => `${name}<script type="application/ld+json">{"innerHTML": 1}</script>`,
    },
    { '/menu.js': script(`document.body.append('menu')`), '/count.js': script('window.count = 1') },
  );
  const opening = vi.spyOn(browser, 'newContext');
  onTestFinished(() => opening.mockRestore());
  const { results } = await rendered(site.origin, { mode: 'auto' });
  expect(results.filter(({ outcome }) => outcome === 'stored')).toHaveLength(21);
  expect(opening).not.toHaveBeenCalled();
});

test('renders again what scripts wrote, and what a change of mode may find', async () => {
  const page = `${prose('whole')}<script src="/more.js"></script>`;
  const site = await serveSite({
    '/': (request, response) =>
      reply(request.headers['if-none-match'] ? 304 : 200, page, { etag: '"1"' })(request, response),
    '/more.js': script(`document.body.append('more')`),
  });
  let version = null;
  class Refreshing extends MemoryFrontier {
    async lease(options) {
      const lent = await super.lease(options);
      return { ...lent, leases: lent.leases.map((lease) => Object.assign(lease, { version })) };
    }
    complete(lease, completion) {
      version = completion.version;
      return super.complete(lease, completion);
    }
  }
  const ends = [];
  for (const mode of ['auto', 'always', 'auto']) {
    ends.push((await rendered(site.origin, { mode, frontier: new Refreshing() })).ends['/']);
  }
  expect(ends).toEqual(['stored', 'stored', 'unchanged']);
});

test('renders the templates whose pages gain, and gives up on one that gains only a banner', async () => {
  const site = await siteOf(
    {
      shell: () => app(`show('shell ' + location.pathname)`),
      review: (name) => `${prose(name)}<div id="reviews"></div><script src="/reviews.js"></script>`,
      banner: (name) => `${prose(name)}<div id="consent"></div><script src="/banner.js"></script>`,
    },
    {
      '/reviews.js': script(`reviews.append('review of page' + location.pathname.at(-1))`),
      '/banner.js': script(`consent.append('We use cookies')`),
    },
  );
  const { texts } = await rendered(site.origin, { mode: 'auto' });
  const having = (words) => Object.values(texts).filter((text) => text.includes(words)).length;
  expect([having('shell /'), having('review of'), having('We use cookies')]).toEqual([5, 5, 2]);
});
