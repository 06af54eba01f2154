import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIGHTEST_CHROMIUM, needs } from '@weblode/test-support/programs';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, test, vi } from 'vitest';
import { eventsIn, newServer, PATIENCE } from './client.js';

const CHROMIUM = needs(...LIGHTEST_CHROMIUM);

/** A chain of six pages, of which the third never answers until `release` is called. */
async function stuckSite() {
  let isStuck = true;
  const authorizations = [];
  const site = await serveSite(({ pathname }) => {
    const number = Number(pathname.slice(1));
    if (!(number < 6)) return undefined;
    const page = reply(200, `<p>Page ${number}</p>${number < 5 ? linksTo(`/${number + 1}`) : ''}`);
    return (request, response) => {
      authorizations.push(request.headers.authorization);
      if (!isStuck || number !== 2) page(request, response);
    };
  });
  return {
    ...site,
    authorizations,
    seeds: [`${site.origin}/0`],
    reached: () => vi.waitFor(() => expect(site.pages()).toContain('/2'), PATIENCE),
    release() {
      isStuck = false;
    },
  };
}

const endOf = async (server, id) =>
  eventsIn((await server.get(`/api/crawls/${id}/events`)).text).at(-1).data;

test('a crawl is cancelled, and resumed where it was', async () => {
  const site = await stuckSite();
  const server = await newServer({ allowPrivate: true });
  const starts = await Promise.all(
    [1, 2].map(() => server.post('/api/crawls', { seeds: site.seeds })),
  );
  expect(starts.map(({ status }) => status).sort()).toEqual([202, 409]);
  const { id } = starts.find(({ status }) => status === 202).json;
  const watched = endOf(server, id);
  await site.reached();
  expect((await server.post(`/api/crawls/${id}/cancel`)).json.state).toBe('cancelled');
  expect((await watched).state).toBe('cancelled');

  site.release();
  expect((await server.post(`/api/crawls/${id}/resume`)).status).toBe(202);
  expect(await endOf(server, id)).toMatchObject({ state: 'finished', summary: { stored: 4 } });
  expect(site.pages()).toEqual(['/0', '/1', '/2', '/2', '/3', '/4', '/5']);
});

test.skipIf(!CHROMIUM)(
  'a crawl counts empty shells, renders them if asked, and names no file',
  async () => {
    vi.stubEnv('WEBLODE_BROWSER', CHROMIUM);
    const site = await serveSite({
      '/': `<div id="root"></div><script>root.innerHTML = '${linksTo('/a')}'</script>`,
      '/a': 'found',
    });
    const server = await newServer({ allowPrivate: true });
    const post = (options) => server.post('/api/crawls', { seeds: [site.origin], ...options });
    const summaryOf = async (options) =>
      (await endOf(server, (await post(options)).json.id)).summary;
    expect(await summaryOf({})).toMatchObject({ stored: 1, shells: 1 });
    expect(await summaryOf({ render: 'auto', waitFor: 'a' })).toMatchObject({ new: 1, changed: 1 });
    expect((await post({ cookies: 'cookies.txt' })).status).toBe(400);
    expect((await post({ session: { cookies: [] } })).status).toBe(400);
  },
);

test('a resumed crawl keeps its limit, and its report counts every run', async () => {
  const site = await stuckSite();
  const server = await newServer({ allowPrivate: true });
  const { id } = (await server.post('/api/crawls', { seeds: site.seeds, maxPages: 3 })).json;
  await site.reached();
  await server.post(`/api/crawls/${id}/cancel`);
  site.release();
  for (const [body, stored] of [
    [undefined, 3],
    [{ maxPages: 4 }, 4],
    [undefined, 6],
  ]) {
    await server.post(`/api/crawls/${id}/resume`, body);
    await endOf(server, id);
    expect((await server.get(`/api/crawls/${id}/report`)).json.counts).toMatchObject({ stored });
  }
  const csv = await server.get('/api/documents?fields=id,label&limit=1', { accept: 'text/csv' });
  expect(csv.text.split('\r\n')).toEqual([
    'id,label',
    ...[0, 1, 2, 3, 4, 5].map((n) => `${site.origin}/${n},`),
    '',
  ]);
});

test('whoever starts to watch a stalled crawl learns how far it has got', async () => {
  const site = await stuckSite();
  const server = await newServer({ allowPrivate: true });
  const { id } = (await server.post('/api/crawls', { seeds: site.seeds })).json;
  await site.reached();
  const { body } = await fetch(`${server.url}/api/crawls/${id}/events`);
  let text = '';
  for await (const piece of body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    if (text.includes('"done":2') && text.endsWith('\n\n')) break;
  }
  expect(eventsIn(text).at(-1)).toMatchObject({
    event: 'progress',
    data: { progress: { done: 2 } },
  });
});

test('the next server carries on a crawl, up to its maxPages', async () => {
  const site = await stuckSite();
  const first = await newServer({ allowPrivate: true });
  const { id } = (await first.post('/api/crawls', { seeds: site.seeds, maxPages: 4 })).json;
  const watching = first.get(`/api/crawls/${id}/events`);
  await site.reached();
  await first.close();
  expect(eventsIn((await watching).text).map(({ event }) => event)).not.toContain('end');

  site.release();
  const second = await newServer({ allowPrivate: true, database: first.database });
  expect(await endOf(second, id)).toMatchObject({ state: 'finished', progress: { done: 4 } });
  expect((await second.get('/api/status')).json).toMatchObject({ documents: 4, queued: 1 });
});

test('a password is sent, is neither shown nor stored, and is asked for again', async () => {
  const site = await stuckSite();
  const seeds = [site.seeds[0].replace('//', '//me:hunter2@')];
  const first = await newServer({ allowPrivate: true });
  const started = await first.post('/api/crawls', { seeds });
  const { id } = started.json;
  await site.reached();
  await first.close();

  site.release();
  const second = await newServer({ allowPrivate: true, database: first.database });
  const error = { code: 'secret-needed', message: expect.stringContaining('the password for') };
  expect(await endOf(second, id)).toMatchObject({ state: 'failed', error });
  expect((await second.post(`/api/crawls/${id}/resume`)).json).toMatchObject({ error });
  await second.post('/api/crawls', { seeds });
  expect(await endOf(second, id)).toMatchObject({ state: 'finished', summary: { stored: 4 } });
  expect(new Set(site.authorizations)).toEqual(new Set([`Basic ${btoa('me:hunter2')}`]));

  const folder = dirname(first.database);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  const replies = [started.text, (await second.get('/api/crawls')).text];
  expect([...files, ...replies].filter((text) => text.includes('hunter2'))).toHaveLength(0);
});

test('without allowPrivate, nothing is asked of a private address', async () => {
  const site = await serveSite({ '/': 'Private' });
  const server = await newServer();
  const { id } = (await server.post('/api/crawls', { seeds: [site.origin] })).json;
  expect(await endOf(server, id)).toMatchObject({
    state: 'failed',
    error: { code: 'private-address', message: expect.stringContaining('--allow-private') },
  });
  const overruling = { seeds: [site.origin], refusePrivate: false };
  expect((await server.post('/api/crawls', overruling)).status).toBe(400);

  const url = `${site.origin}/a.mp3`;
  await server.post(`/api/documents?id=${site.origin}/`, `<html><a href="${url}">Song</a>`);
  expect((await server.get(`/api/sounds/audio?url=${url}`)).status).toBe(502);
  expect((await server.post('/api/sounds/analyze')).json.states).toEqual({ failed: 1 });
  expect(site.requests).toEqual([]);
});
