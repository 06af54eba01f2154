import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { describe, expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { removeDocuments } from '../index.js';
import { crawlInto, openCrawlJob, runCrawlJob, unstoredUrls } from './index.js';

const TOPICS =
  'heron willow granite comet harbour meadow walrus lantern orchard glacier otter'.split(' ');
const MENU =
  '<nav>Home About Archive Contact Members Events Library Newsletter Privacy Terms</nav>';
const FORM = '<form>Name <input name=user> Password <input type=PASSWORD></form>';
const LOGIN = `<title>Welcome</title>${FORM}`;
const SIGNED_IN = { headers: { cookie: 'id=good' }, retries: 0 };
const article = (topic) =>
  `${MENU}<h1>${topic}</h1><p>Notes on the ${topic}, gathered by ${topic}ists over many long winters.`;

/** `answer` can be set to take over any path, and `/` links to all the others. */
async function serveClub(size, links = '') {
  const paths = TOPICS.slice(0, size - 1).map((topic) => `/${topic}`);
  const own = (path) =>
    path === '/'
      ? article('club') + linksTo(...paths) + links
      : paths.includes(path) && article(path.slice(1));
  const club = { paths, own, answer: () => undefined };
  const site = await serveSite(({ pathname }) =>
    pathname === '/robots.txt'
      ? undefined
      : (club.answer(pathname) ?? (own(pathname) || undefined)),
  );
  return Object.assign(club, { site, seeds: [site.origin] });
}

const toLogin = (target, status) => (path) =>
  path === target ? LOGIN : redirect(`${target}?next=${encodeURIComponent(path)}`, status);

const ENDED_SESSIONS = {
  'a redirect to /login': toLogin('/login'),
  'a redirect to a password form with no telling name': toLogin('/door'),
  'a permanent redirect to one': toLogin('/door', 301),
  'a redirect through another': (path) =>
    path === '/hall' ? redirect('/signin') : redirect('/hall', 307),
  'a redirect to a page with no form': (path) =>
    path === '/hello' ? 'Members only' : redirect(`/hello?r=${path}`),
  'a redirect to another site': (path) => redirect(`http://127.0.0.2:1/oauth2/start?to=${path}`),
  'a meta refresh': () => '<meta http-equiv=refresh content="0; url=/account/login">',
  'a password form in place': (path) => `${MENU}${FORM}<p>You asked for ${path}`,
  'a password form that says noindex': () => `<meta name=robots content=noindex>${LOGIN}`,
  'a button in place': () => '<p>Please sign in <button>Go on</button>',
  'a notice in another language': () => '<p>Tylko dla członków',
  401: () => reply(401),
  403: () => reply(403),
};

const REORGANISATIONS = {
  'every page moves': (club) => (path) =>
    path.startsWith('/new') ? club.own(path.slice(4)) : redirect(`/new${path}`, 301),
  'every page moves to a query, for now': () => (path) =>
    path === '/'
      ? undefined
      : path === '/view'
        ? article('view')
        : redirect(`/view?id=${path.slice(1)}`),
  'pages are filed under /auth/': () => (path) =>
    path === '/'
      ? undefined
      : path.startsWith('/auth/')
        ? article('keys')
        : redirect(`/auth${path}-notes`, 301),
  'pages are merged for good': () => (path) =>
    path === '/'
      ? undefined
      : path === '/all'
        ? TOPICS.map(article).join('')
        : redirect('/all', 301),
};

function refreshSuite(newLocation, sizes) {
  async function crawled(size, links) {
    const club = await serveClub(size, links);
    const corpus = await newCorpus(await newLocation());
    const crawl = (options) => crawlInto(corpus, club.seeds, { ...SIGNED_IN, ...options });
    const refresh = (options) => crawl({ refresh: true, ...options });
    const documents = async () =>
      (await collect(corpus.store.documents.read({ parts: ['text'] }))).map(({ id, text }) => [
        new URL(id).pathname,
        text,
      ]);
    await crawl();
    return { club, corpus, crawl, refresh, documents, before: await documents() };
  }

  describe.each(sizes)('of %i pages', (size) => {
    test.each(Object.keys(ENDED_SESSIONS))(
      'keeps them all, and says so, after %s',
      async (name) => {
        const { club, crawl, refresh, documents, before } = await crawled(size);
        club.answer = ENDED_SESSIONS[name];
        for (const _ of [1, 2]) {
          await expect(refresh({ perHost: 3 })).rejects.toMatchObject({ code: 'session-ended' });
          expect((await documents()).filter(([path]) => path !== '/hello')).toEqual(before);
        }
        club.answer = () => undefined;
        expect(await crawl({ headers: { cookie: 'id=new' } })).toMatchObject({ unchanged: size });
      },
    );

    test.each(Object.keys(REORGANISATIONS))('follows when %s', async (name) => {
      const { club, refresh, documents } = await crawled(size);
      club.answer = REORGANISATIONS[name](club);
      const { gone, new: added } = await refresh();
      expect(gone).toBeGreaterThanOrEqual(size - 1);
      expect(added).toBeGreaterThan(0);
      expect((await documents()).filter(([path]) => club.paths.includes(path))).toEqual([]);
    });
  });

  test('stops asking a site once the session has ended', async () => {
    const { club, refresh } = await crawled(9);
    club.answer = ENDED_SESSIONS['a redirect to /login'];
    await expect(refresh()).rejects.toThrow(/session seems to have ended on 127/);
    expect(club.site.pages()).toHaveLength(9 + 5);
  });

  test('keeps the first pages of a check that stops before any pattern is clear', async () => {
    const { club, refresh, documents, before } = await crawled(6);
    club.answer = (path) => (club.paths.slice(0, 3).includes(path) ? redirect('/') : undefined);
    expect(await refresh({ maxPages: 2 })).toMatchObject({ gone: 0, queued: 4 });
    await expect(refresh({ refresh: false })).rejects.toMatchObject({ code: 'session-ended' });
    expect(await documents()).toEqual(before);
  });

  test('keeps open pages that now offer to sign in, unless it holds no session', async () => {
    const { club, refresh } = await crawled(3);
    club.answer = (path) => `${club.own(path)} <a href=/bye>Sign out</a>`;
    await refresh();
    club.answer = (path) => `${club.own(path)} <a href=/>Sign in</a>`;
    await expect(refresh()).rejects.toMatchObject({ code: 'session-ended' });
    expect(await refresh({ headers: {} })).toMatchObject({ changed: 3 });
  });

  test('counts the pages that an earlier run found, to tell a merger', async () => {
    const { club, refresh } = await crawled(4);
    const merged = club.paths.slice(0, 2);
    club.answer = (path) => (merged.includes(path) ? redirect('/granite', 301) : undefined);
    await refresh({ maxPages: 2 });
    expect(await refresh({ refresh: false })).toMatchObject({ gone: 2, failed: 0 });
  });

  test('reports what is new, changed, unchanged and gone, whatever one page does', async () => {
    const { club, refresh, documents } = await crawled(10);
    const answers = {
      '/heron': article('heron') + FORM + linksTo('/egret'),
      '/egret': article('egret'),
      '/willow': 'Felled',
      '/granite': redirect('/'),
      '/comet': reply(410),
      '/harbour': reply(403),
      '/meadow': LOGIN,
    };
    club.answer = (path) => answers[path];
    expect(await refresh()).toMatchObject({ new: 1, changed: 2, unchanged: 4, gone: 2, failed: 2 });
    expect(Object.fromEntries(await documents())).toMatchObject({
      '/willow': expect.stringContaining('Felled'),
      '/meadow': expect.stringContaining('meadowists'),
    });
  });

  test.each([
    ['an empty 202', reply(202)],
    ['a 202 with a script', reply(202, '<p>Wait<script>solve()</script>')],
    ['a 204', reply(204)],
    ['an empty 200', reply(200, '')],
    ['a check for robots', '<title>Just a moment...</title>Checking your browser'],
  ])('does not replace a page with %s', async (_, answer) => {
    const { club, refresh, documents, before } = await crawled(3);
    club.answer = (path) => (path === '/heron' ? answer : undefined);
    expect(await refresh()).toMatchObject({ changed: 0, unchanged: 2, failed: 1 });
    expect(await documents()).toEqual(before);
  });

  test('follows no link that signs out, while it holds a session', async () => {
    const exits = ['/logout', '/Account/LogOff', '/index.php?action=sign_out', '/bye'];
    const links = `${linksTo(...exits.slice(0, 3), '/how-to-log-out')}<a href=/bye>Sign out</a>`;
    const { club, corpus, crawl, refresh } = await crawled(2, links);
    await refresh({ headers: { authorization: 'Bearer other' } });
    expect(new Set(club.site.pages())).toEqual(new Set(['/', '/heron', '/how-to-log-out']));
    expect(await collect(unstoredUrls(corpus, { only: 'sign-out' }))).toHaveLength(4);
    await crawl({ headers: {} });
    expect(club.site.pages()).toEqual(expect.arrayContaining(exits));
  });

  test('starts a new check each time, with the pages that the last did not reach', async () => {
    const { club, refresh } = await crawled(4);
    await refresh({ maxPages: 2 });
    await refresh({ maxPages: 2 });
    expect(club.site.pages().slice(4)).toEqual(club.site.pages().slice(0, 4));
    club.answer = (path) => (path === '/granite' ? article('basalt') : undefined);
    expect(await refresh()).toMatchObject({ changed: 1, unchanged: 3 });
  });

  test('carries on with the check of a job that was stopped', async () => {
    const { club, corpus } = await crawled(4);
    const { id } = await openCrawlJob(corpus, club.seeds, { refresh: true });
    const stop = new AbortController();
    club.answer = (path) =>
      path === '/willow' && !stop.signal.aborted ? () => stop.abort() : undefined;
    await expect(runCrawlJob(corpus, id, { signal: stop.signal })).rejects.toThrow();
    expect((await runCrawlJob(corpus, id)).summary).toMatchObject({ unchanged: 2, queued: 0 });
  });

  test('brings back a removed document only when it is named', async () => {
    const { club, corpus, crawl, refresh, documents } = await crawled(4);
    await removeDocuments(corpus, { where: ['url:*/heron'] });
    await refresh({ maxPages: 1 });
    await removeDocuments(corpus, { where: ['url:*/granite'] });
    club.answer = (path) => club.own(path) + linksTo('/heron');
    await crawl();
    await refresh({ headers: {} });
    expect((await documents()).map(([path]) => path)).toEqual(['/', '/willow']);
    const named = await crawlInto(corpus, [`${club.site.origin}/heron`], { depth: 0 });
    expect(named).toMatchObject({ new: 1 });
  });

  test.each([
    ['a redirect', redirect('/login')],
    ['a password form', LOGIN],
    ['403', reply(403)],
    ['404', reply(404)],
  ])('tries again what a wrong cookie got %s for', async (_, refusal) => {
    for (const isHomeOpen of [true, false]) {
      const club = await serveClub(3);
      club.answer = (path) => {
        if (path === '/login') return LOGIN;
        if (path === '/' && isHomeOpen) return undefined;
        const closed = typeof refusal === 'string' ? reply(200, refusal) : refusal;
        return (request, response) =>
          (request.headers.cookie === 'id=good' ? reply(200, club.own(path)) : closed)(
            request,
            response,
          );
      };
      const corpus = await newCorpus(await newLocation());
      await crawlInto(corpus, club.seeds, { headers: { cookie: 'id=bad' } });
      expect(await crawlInto(corpus, club.seeds, SIGNED_IN)).toMatchObject({
        stored: isHomeOpen ? 2 : 3,
      });
      expect(await crawlInto(corpus, club.seeds, SIGNED_IN)).toMatchObject({
        stored: 0,
        unchanged: 0,
      });
    }
  });

  test('tries again what failed under other patterns', async () => {
    const { club, crawl } = await crawled(2, linksTo('/late'));
    club.answer = (path) => (path === '/late' ? 'here' : undefined);
    expect(await crawl({ exclude: ['/quit'] })).toMatchObject({ new: 1, unchanged: 0 });
  });

  test('passes over a link whose host name is longer than any can be', async () => {
    const host = Array.from({ length: 100 }, () => crypto.randomUUID()).join('.');
    const { crawl } = await crawled(2, linksTo(`http://${host}/`));
    const summary = await crawl({ scope: 'any', lookup: () => expect.unreachable() });
    expect(summary).toMatchObject({ failed: 0, queued: 0 });
  });
}

describe('a refresh on SQLite', () => refreshSuite(() => ':memory:', [3, 12]));

describe.skipIf(!needsPostgres())('a refresh on PostgreSQL', () => {
  const postgres = usePostgres();
  refreshSuite(() => postgres.createDatabase(), [3]);

  test('reads anew, once, the pages that an earlier format kept only in part', async () => {
    const site = await serveSite({
      '/': (request, response) =>
        reply(request.headers['if-none-match'] ? 304 : 200, 'Tide', { etag: '"1"' })(
          request,
          response,
        ),
    });
    const url = await postgres.createDatabase();
    const corpus = await newCorpus(url);
    const answers = [];
    const onResult = ({ status, outcome }) => answers.push(`${status} ${outcome}`);
    const refresh = () => crawlInto(corpus, [site.origin], { refresh: true, onResult });
    await refresh();
    await postgres.query(url, 'update weblode.documents set abridged = 1');
    await refresh();
    await refresh();
    expect(answers).toEqual(['200 stored', '200 unchanged', '304 unchanged']);
  });
});
