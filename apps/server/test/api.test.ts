import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { serve } from '@weblode/test-support/server';
import { noise, tone, wavOf } from '@weblode/test-support/signals';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import answers from '../src/api/answers.json';
import { eventsIn, formOf, sharedServer } from './client.js';
import { ARCHIVE, PAGE, PROSE, UNKNOWN } from './samples.js';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7];
const NOTICE = `${PROSE} Nobody knew when the fog would lift from the water again.`;
const SITE = {
  '/': `${NUMBERS.map((n) => `<a href="/soup/${n}">a</a> <a href="/ship/${n}">b</a>`).join(' ')}
    <a href="/notice">c</a> <a href="/copy">d</a> <a href="/dead">e</a>
    <a href="/bell.wav">Church bell</a> <a href="/hiss.wav">Radio</a> <a href="/fake.mp3">Trap</a>`,
  ...Object.fromEntries(
    NUMBERS.flatMap((n) => [
      [`/soup/${n}`, `<h2>Ingredients</h2><p>Simmer onions with butter for ${n} minutes.</p>`],
      [`/ship/${n}`, `<h2>Rigging</h2><p>Hoist sails on mast number ${n} at dawn.</p>`],
    ]),
  ),
  '/notice': `<p>${NOTICE}</p>`,
  '/copy': `<div>${NOTICE}</div>`,
  '/bell.wav': wavOf(tone(440)),
  '/hiss.wav': wavOf(noise(1)),
  '/fake.mp3': '<html><script>alert(1)</script></html>',
};

const site = {};
beforeAll(async () => {
  const server = await serve(({ url }, response) => {
    const type = url.endsWith('.wav') ? 'audio/wav' : 'text/html';
    response.writeHead(url in SITE ? 200 : 404, { 'content-type': type }).end(SITE[url]);
  });
  Object.assign(site, server);
});
afterAll(() => site.close());

describe('on SQLite', () => {
  const api = sharedServer(() => ({ allowPrivate: true }));
  storing(api);
  analysing(api);
  readingFiles(api);
});

describe.skipIf(!needsPostgres())('on PostgreSQL', () => {
  const postgres = usePostgres();
  const api = sharedServer(async () => ({
    allowPrivate: true,
    database: await postgres.createDatabase(),
  }));
  storing(api);
});

/** The body, which must be what the OpenAPI document says that its route answers. */
async function bodyOf(answering) {
  const { status, json, route } = await answering;
  const described = answers.routes[route.replace('/api', '').replace(/[\da-f]{12}/, ':id')];
  const schema = JSON.stringify({ ...described, $defs: answers.schemas });
  const { error } = z
    .fromJSONSchema(JSON.parse(schema.replaceAll('components/schemas', '$defs')))
    .safeParse(json);
  expect([status < 300, error, described]).toEqual([true, undefined, expect.anything()]);
  return json;
}

// The tests of a suite follow one corpus, in order.
function storing(api) {
  test('a corpus that is not there yet is empty', async () => {
    expect((await api.get('/api/documents')).json).toEqual({
      items: [],
      total: 0,
      limit: 50,
      offset: 0,
    });
    expect(await api.post('/api/survey')).toMatchObject({
      status: 422,
      json: { error: { code: 'nothing-selected' } },
    });
  });

  test('stores an upload, and finds, reads, labels and deletes it', async () => {
    const path = '/api/documents?name=r%C3%A9sum%C3%A9%20%3F.html&label=news';
    const id = 'upload:résumé ?.html';
    const query = new URLSearchParams({ id });
    const first = api.post(path, PAGE);
    expect((await bodyOf(first)).document).toMatchObject({
      id,
      label: 'news',
    });
    expect((await first).status).toBe(201);
    expect(await api.post(path, PAGE)).toMatchObject({
      status: 200,
      json: { outcome: 'unchanged' },
    });

    const hits = await bodyOf(api.get('/api/search?q=boats'));
    expect(hits).toMatchObject({ total: 1, items: [{ id }] });
    const partly = await api.post('/api/label', { label: 'x', ids: [id, 'missing'] });
    expect(partly.status).toBe(404);
    const read = await bodyOf(api.get(`/api/document?${query}`));
    expect(read).toMatchObject({ label: 'news', text: expect.stringContaining(PROSE) });
    expect(await bodyOf(api.get(`/api/document?${query}&to=xhtml&main=true`))).toMatchObject({
      ...{ state: 'live', warnings: [], embedded: [] },
      text: expect.stringContaining(`<p>${PROSE}`),
    });
    expect((await api.get('/api/documents?not=label:news')).json.total).toBe(0);
    expect((await api.post('/api/label', { label: null, ids: [id, id] })).json).toEqual({
      labelled: 1,
    });
    expect((await api.get('/api/documents?labelled=false')).json.total).toBe(1);
    expect((await api.send('DELETE', `/api/documents?${query}`)).json).toEqual({ removed: 1 });
    expect((await api.get(`/api/document?${query}`)).status).toBe(404);
  });

  test('keeps uploads of one name apart, unless asked to replace', async () => {
    const add = async (text, query = '') => {
      const added = await bodyOf(api.post(`/api/documents?name=a.txt${query}`, text));
      return [added.outcome, added.document.id, added.document.label, added.namesake];
    };
    const [first, second] = ['upload:a.txt', 'upload:a (2).txt'];
    expect(await add('Curlews', '&label=bird')).toEqual(['added', first, 'bird', undefined]);
    expect(await add('Eels')).toEqual(['added', second, null, first]);
    expect(await add('Eels')).toEqual(['unchanged', second, null, undefined]);
    expect(await add('Herons', '&replace=true')).toEqual(['replaced', first, 'bird', undefined]);
    await api.send('DELETE', `/api/documents?id=${first}`);
    expect(await add('Eels')).toEqual(['unchanged', second, null, undefined]);

    await Promise.all(['Mud', 'Sand', 'Sand', 'Reeds'].map((text) => add(text)));
    expect((await api.send('DELETE', '/api/documents?where=url:upload:a*')).json.removed).toBe(4);
  });

  test('crawls as a job, and tells of its end', async () => {
    const { id } = await bodyOf(api.post('/api/crawls', { seeds: [site.origin] }));
    const events = eventsIn((await api.get(`/api/crawls/${id}/events`)).text);
    const ended = await bodyOf(api.get(`/api/crawls/${id}`));
    expect(ended).toMatchObject({
      state: 'finished',
      summary: { stored: 19 },
      progress: { done: 19 },
    });
    expect(events.at(-1)).toEqual({ event: 'end', data: ended });
    expect((await api.get('/api/crawls')).json).toMatchObject({ total: 1, items: [ended] });
    expect((await bodyOf(api.get('/api/status'))).documents).toBe(19);
    const { items } = await bodyOf(api.get('/api/urls'));
    expect(items).toContainEqual(
      expect.objectContaining({ url: `${site.origin}/dead`, status: 404 }),
    );
  });

  test.each(['/api/documents?where=url:*/soup/*&where=mime:text/*', '/api/search?q=onions'])(
    'pages through %s',
    async (path) => {
      const pages = await Promise.all(
        [0, 3, 6, 9].map((n) => api.get(`${path}&limit=3&offset=${n}`)),
      );
      expect(pages.map(({ json }) => json.total)).toEqual([8, 8, 8, 8]);
      const ids = pages.flatMap(({ json }) => json.items.map(({ id }) => id));
      expect(ids.sort()).toEqual(NUMBERS.map((n) => `${site.origin}/soup/${n}`));
    },
  );

  test('finds duplicates', async () => {
    const copies = [`${site.origin}/copy`, `${site.origin}/notice`];
    const [group] = (await bodyOf(api.post('/api/dedupe'))).items;
    expect([group.keep, ...group.duplicates].sort()).toEqual(copies);
    const pairs = await bodyOf(api.post('/api/dedupe/pairs'));
    expect(pairs.items).toEqual([{ a: copies[0], b: copies[1], similarity: 1 }]);
    const passages = await bodyOf(api.post('/api/dedupe/passages'));
    expect(passages.items[0].text).toContain('the fog would lift');
  });
}

function analysing(api) {
  const sides = { positive: 'url:*/soup/*', negative: 'url:*/ship/*' };

  test('mines patterns, and filters by them', async () => {
    const [best] = (await bodyOf(api.post('/api/mine', { ...sides, gap: 'inf' }))).rows;
    expect(best).toMatchObject({ positives: 8, negatives: 0 });
    const asked = { pattern: best.pattern, where: ['url:*/s*/*'], limit: 2 };
    const matches = await bodyOf(api.post('/api/filter', asked));
    expect([matches.total, matches.items.length]).toEqual([8, 2]);
    const { rows } = await bodyOf(api.post('/api/mine/cover', sides));
    expect(rows[0].test.recall).toBe(1);
    const { groups } = await bodyOf(api.post('/api/survey'));
    expect(groups.map(({ documents }) => documents)).toContain(8);
  });

  test('streams the progress of an analysis, then its result or failure', async () => {
    const accept = { accept: 'text/event-stream' };
    for (let call = 0; call < 3; call++) {
      const events = eventsIn((await api.post('/api/mine', sides, accept)).text);
      expect([events[0].event, events.at(-1).event]).toEqual(['progress', 'result']);
    }
    expect(eventsIn((await api.post('/api/filter', { pattern: '' }, accept)).text)).toMatchObject([
      { event: 'failure', data: { error: { code: 'invalid-pattern' } } },
    ]);
  });

  test('sorts the rest by a few labels', async () => {
    for (const label of ['soup', 'ship']) {
      await api.post('/api/label', {
        label,
        ids: [0, 1, 2].map((n) => `${site.origin}/${label}/${n}`),
      });
    }
    const asked = { where: ['url:*/s*/*'], reasons: 2 };
    const { categories } = await bodyOf(api.post('/api/categorize', asked));
    expect(categories.map(({ count }) => count)).toEqual([5, 5]);
    const sorted = await api.get('/api/documents?where=category:soup&where=url:*/soup/*');
    expect(sorted.json.total).toBe(5);
    expect((await bodyOf(api.post('/api/categorize/evaluate'))).accuracy).toBe(1);
  });

  test('lists, searches, analyses and reports on sounds', async () => {
    const bell = `${site.origin}/bell.wav`;
    expect((await bodyOf(api.get('/api/sounds?formats=wav'))).total).toBe(2);
    expect((await bodyOf(api.get('/api/sounds/search?q=church'))).items[0].url).toBe(bell);
    const { states } = await bodyOf(api.post('/api/sounds/analyze'));
    expect(states).toEqual({ analyzed: 2, 'not-audio': 1 });
    expect((await bodyOf(api.get(`/api/sounds/similar?url=${bell}`))).total).toBe(1);
    expect((await bodyOf(api.get('/api/sounds/report'))).density.files).toBe(2);
  });

  test('relays a linked sound, whole or in part, and nothing else', async () => {
    const play = (path, headers) => api.get(`/api/sounds/audio?url=${site.origin}${path}`, headers);
    const whole = await play('/bell.wav');
    expect(whole.headers['content-type']).toMatch(/^audio\//);
    expect(whole.bytes.equals(SITE['/bell.wav'])).toBe(true);
    expect(await play('/bell.wav', { range: 'bytes=8-11' })).toMatchObject({
      status: 206,
      text: 'WAVE',
    });
    expect((await play('/bell.wav', { range: 'bytes=99999999-' })).status).toBe(416);
    expect((await play('/fake.mp3')).status).toBe(502);
    expect((await play('/notice')).status).toBe(404);
  });
}

function readingFiles(api) {
  test('extracts a file from a form, without storing it', async () => {
    const form = formOf([
      ['Content-Disposition: form-data; name="f"; filename="notes.zip"'],
      ARCHIVE,
    ]);
    expect(await bodyOf(api.post('/api/extract', ...form))).toMatchObject({
      source: 'notes.zip',
      mime: 'application/zip',
      embedded: [{ source: 'a.txt', text: 'First note' }, { embedded: [{ text: 'Second note' }] }],
    });
    expect((await api.get('/api/documents?where=mime:*zip')).json.total).toBe(0);
  });

  test.each(
    [
      [400, 'invalid-request', 'GET', '/api/documents?limit=5000'],
      [400, 'invalid-request', 'GET', '/api/%zz'],
      [400, 'invalid-selector', 'GET', '/api/documents?where=colour:red'],
      [400, 'invalid-query', 'GET', '/api/search?q=%20'],
      [400, 'invalid-request', 'DELETE', '/api/documents'],
      [400, 'invalid-request', 'POST', '/api/documents', 'a file with no name'],
      [400, 'invalid-request', 'POST', '/api/mine', '{', { 'content-type': 'application/json' }],
      [400, 'invalid-option', 'POST', '/api/mine', {}],
      [400, 'invalid-url', 'POST', '/api/crawls', { seeds: ['http://'] }],
      [404, 'not-found', 'GET', '/api/nothing'],
      [404, 'not-found', 'GET', '/api/crawls/nothing/events'],
      [404, 'not-found', 'POST', '/api/crawls/nothing/cancel'],
      [405, 'wrong-method', 'GET', '/api/mine?top=1'],
      [415, 'unsupported-type', 'POST', '/api/documents?name=a', UNKNOWN],
    ].map((row) => [row]),
  )('answers %j in the one shape of errors', async ([status, code, ...sent]) => {
    expect(await api.send(...sent)).toMatchObject({
      status,
      json: { error: { code, message: expect.stringMatching(/\w+ \w+/) } },
    });
  });

  test('describes its routes, with every reference resolved', async () => {
    const { json, text } = await api.get('/api/openapi.json');
    expect(Object.keys(json.paths)).toEqual(
      expect.arrayContaining(['/api/mine', '/api/crawls/{id}', '/health']),
    );
    expect(json.paths['/api/extract'].post.requestBody.content).toHaveProperty([
      'multipart/form-data',
    ]);
    const named = Array.from(text.matchAll(/"\$ref":"([^"]*)"/g), ([, ref]) =>
      ref.split('/').at(-1),
    );
    expect(Object.keys(json.components.schemas)).toEqual(expect.arrayContaining(named));
    expect((await api.get('/api/docs')).text).toContain('swagger-ui');
  });
}
