import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { openCorpus } from '@weblode/corpus';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../src/index.js';
import { FAULTY, formOf, metricOf, newServer, PATIENCE, sharedServer } from './client.js';
import { PROSE } from './samples.js';

const until = (server, series, value) =>
  vi.waitFor(async () => expect(await metricOf(server, series)).toBe(value), PATIENCE);

describe('without a token', () => {
  const server = sharedServer();

  test.each([
    [200, { host: 'localhost:1234' }],
    [200, { host: '[::1]' }],
    [200, { host: 'localhost:1234', origin: 'http://localhost:1234' }],
    [200, { 'sec-fetch-site': 'same-origin' }],
    [403, { host: 'site.test' }],
    [403, { host: 'localhost.site.test' }],
    [403, { host: '127.0.0.1.site.test:80' }],
    [403, { origin: 'http://site.test' }],
    [403, { origin: 'null' }],
    [403, { origin: 'http://site.test', 'sec-fetch-site': 'none' }],
    [403, { host: 'localhost:1234', origin: 'http://localhost:3000' }],
    [403, { 'sec-fetch-site': 'same-site' }],
    [403, { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }],
  ])('answers %i to %j', async (status, headers) => {
    expect((await server.get('/api/status', headers)).status).toBe(status);
    expect((await server.put('/detect/stream', PROSE, headers)).status).toBe(status);
  });

  test('another site may link to a page', async () => {
    const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
    expect((await server.get('/api/docs', link)).status).toBe(200);
  });

  test('no browser may run what it has read', async () => {
    const { headers, text } = await server.put(
      '/tika',
      '<html><p onclick=a()>Hi<script>b()</script>',
    );
    expect(headers['content-security-policy']).toContain('sandbox');
    expect(text).not.toMatch(/onclick|script/);
  });

  test('no route reads or writes a path that it is given', async () => {
    const path = join(temporaryFolder({ 'own.txt': PROSE }), 'own.txt');
    const url = pathToFileURL(path).href;
    const refused = [
      ...['teachers', 'urls', 'visits', 'model', 'save'].map((key) => [
        'categorize',
        { [key]: path },
      ]),
      ['crawls', { seeds: [url] }],
      ['crawls', { seeds: [path] }],
      ['crawls', { seeds: [server.url], warc: path }],
      ['sounds/analyze', { localFiles: true }],
    ];
    for (const [route, body] of refused) {
      expect([body, (await server.post(`/api/${route}`, body)).status]).toEqual([body, 400]);
    }
    expect((await server.post(`/api/extract?name=${path}`, path)).json.text).toBe(path);
    expect((await server.put('/tika', '', { fileUrl: url })).text).not.toContain(PROSE);
    expect((await server.get(`/api/document?id=${path}`)).status).toBe(404);
  });
});

describe('with a token', () => {
  const token = 'open:sesame';
  const log = [];
  const server = sharedServer(() => ({ token, log: { write: (line) => log.push(line) } }));
  const basic = `Basic ${Buffer.from(`tika:${token}`).toString('base64')}`;

  test.each([
    [200, { authorization: `Bearer ${token}`, host: 'weblode.test' }],
    [200, { authorization: basic }],
    [401, {}],
    [401, { authorization: 'Bearer open' }],
    [403, { authorization: basic, origin: 'http://site.test' }],
  ])('answers %i to %j', async (status, headers) => {
    for (const path of ['/api/status', '/metrics', '/version']) {
      expect((await server.get(path, headers)).status).toBe(status);
    }
  });

  test('only health and signing in are open', async () => {
    const { paths } = (await server.get('/api/openapi.json')).json;
    const open = new Set();
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        if ((await server.send(method, path)).status !== 401) open.add(path);
      }
    }
    expect([...open].sort()).toEqual(['/api/health', '/api/session', '/health']);
  });

  test('a browser trades it for a cookie', async () => {
    expect((await server.get('/api/session')).json).toEqual({
      tokenRequired: true,
      signedIn: false,
    });
    expect((await server.post('/api/session', { token: 'guess' })).status).toBe(401);
    const [given] = (await server.post('/api/session', { token })).headers['set-cookie'];
    expect(given).toMatch(/HttpOnly; SameSite=Strict/);
    expect(given).not.toContain('sesame');
    const cookie = `theme=dark; ${given.split(';')[0]}`;
    expect((await server.get('/api/status', { cookie })).status).toBe(200);
    expect((await server.send('DELETE', '/api/session')).headers['set-cookie'][0]).toContain(
      'Max-Age=0',
    );
  });

  test('after sign-out the cookie reads nothing, and other browsers stay signed in', async () => {
    const [mine, theirs] = [await signIn(server), await signIn(server)];
    await server.send('DELETE', '/api/session', undefined, mine);
    expect((await server.get('/api/documents', mine)).status).toBe(401);
    expect((await server.get('/api/documents', theirs)).status).toBe(200);
    await signIn(server);
    expect((await server.get('/api/documents', mine)).status).toBe(401);
  });

  test('a restart does not bring an ended session back', async () => {
    const first = await newServer({ token });
    const cookie = await signIn(first);
    await first.send('DELETE', '/api/session', undefined, cookie);
    await first.close();
    const port = Number(new URL(first.url).port);
    const second = await newServer({ token, port, database: first.database });
    const fresh = { ...cookie, connection: 'close' };
    await vi.waitFor(async () => expect((await second.get('/api/status', fresh)).status).toBe(401));
  });

  async function signIn(to) {
    const [given] = (await to.post('/api/session', { token })).headers['set-cookie'];
    return { cookie: given.split(';')[0] };
  }

  test('the log is JSON, and holds no secret', async () => {
    await server.post('/api/extract?name=sesame.txt', PROSE, {
      authorization: basic,
      password: 'sesame',
    });
    const line = expect.objectContaining({ method: 'POST', route: '/api/extract', status: 200 });
    await vi.waitFor(
      () => expect(log.map((each) => JSON.parse(each))).toContainEqual(line),
      PATIENCE,
    );
    expect(log.join()).not.toMatch(/sesame|Basic/);
  });
});

describe('starting', () => {
  test('refuses another address without a token', async () => {
    await expect(startServer({ host: '0.0.0.0', port: 0 })).rejects.toMatchObject({
      code: 'invalid-option',
      message: expect.stringContaining('--token'),
    });
    await expect(startServer({ token: '', port: 0 })).rejects.toMatchObject({
      code: 'invalid-option',
    });
  });

  test('names a port that is taken, and a file that is no database', async () => {
    const port = Number(new URL((await newServer({ tikaOnly: true })).url).port);
    await expect(newServer({ port, tikaOnly: true })).rejects.toMatchObject({
      code: 'cannot-listen',
    });
    const database = join(temporaryFolder({ 'a.db': PROSE.repeat(9) }), 'a.db');
    await expect(newServer({ database })).rejects.toMatchObject({ code: 'not-a-database' });
  });

  test('tikaOnly takes any host, and has no corpus', async () => {
    const server = await newServer({ tikaOnly: true });
    for (const path of ['/', '/tika', '/health', '/metrics']) {
      expect((await server.get(path, { host: 'tika:9998' })).status).toBe(200);
    }
    expect((await server.get('/api/status')).status).toBe(404);
    expect((await server.post('/api/crawls', { seeds: [server.url] })).status).toBe(404);
  });

  test('leaves no database behind until something is stored', async () => {
    const server = await newServer();
    await server.put('/tika', PROSE);
    await server.get('/api/status');
    await server.post('/api/crawls', { seeds: ['http://'] });
    await server.post('/api/extract', PROSE);
    await server.close();
    expect(existsSync(server.database)).toBe(false);
  });
});

describe('under strain', () => {
  test('caps an upload, however it comes, and keeps no file', async () => {
    const spools = temporaryFolder();
    vi.stubEnv('TMPDIR', spools);
    onTestFinished(() => vi.unstubAllEnvs());
    const server = await newServer({ tikaOnly: true, maxUpload: 3_000_000, database: 'unused' });
    const large = Buffer.alloc(8_000_000, 'a ');
    const [form, type] = formOf([['Content-Disposition: form-data; name=f; filename=a'], large]);
    const chunked = { 'transfer-encoding': 'chunked' };
    const answers = await Promise.all([
      server.put('/tika', large),
      server.put('/tika', large, chunked),
      server.put('/tika', gzipSync(large), { 'content-encoding': 'gzip' }),
      server.post('/tika/form', form, { ...type, ...chunked }),
      server.put('/tika', large.subarray(0, 3_000_000)),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([413, 413, 413, 413, 200]);
    await vi.waitFor(() => expect(readdirSync(spools)).toEqual([]), PATIENCE);
  });

  test('a full queue answers 503, and a client that leaves frees its place', async () => {
    const gate = join(temporaryFolder(), 'gate');
    const server = await newServer({ ...FAULTY, tikaOnly: true, parsers: 1, maxQueue: 2 });
    const leaving = [
      request(`${server.url}/tika`, { method: 'PUT' }),
      request(`${server.url}/tika`, { method: 'PUT' }),
    ];
    leaving[0].on('error', () => {}).end('fault:spin');
    await until(server, 'weblode_tasks{kind="parse",state="running"}', 1);
    leaving[1].on('error', () => {}).write('half a file');
    const waiting = server.put('/tika', `fault:await ${gate}`);
    await until(server, 'weblode_uploads', 3);
    expect(await server.put('/tika', PROSE)).toMatchObject({
      status: 503,
      headers: { 'retry-after': '1' },
    });
    expect((await server.get('/health')).json).toEqual({ status: 'ok' });

    for (const each of leaving) each.destroy();
    writeFileSync(gate, '');
    expect((await waiting).text).toContain('Released');
    await until(server, 'weblode_uploads', 0);
    expect(await metricOf(server, 'weblode_errors_total{code="busy"}')).toBe(1);
  });

  test('a write that waits for the database holds up no read', async () => {
    const server = await newServer();
    await server.post('/api/documents?id=a', PROSE);
    await using other = await openCorpus(server.database);
    const { labelling } = await other.store.transaction(async () => {
      const labelling = server.post('/api/label', { label: 'sea', ids: ['a'] });
      await until(server, 'weblode_tasks{kind="write",state="running"}', 1);
      expect((await server.get('/api/search?q=harbour')).json.total).toBe(1);
      return { labelling };
    });
    expect((await labelling).json).toEqual({ labelled: 1 });
  });

  test.runIf(process.platform === 'linux')(
    'a corpus process that has died is replaced',
    async () => {
      const children = () =>
        readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').split(' ');
      const before = children();
      const server = await newServer();
      const [pid] = children().filter((each) => !before.includes(each));
      process.kill(Number(pid), 'SIGKILL');
      await vi.waitFor(() => expect(children()).not.toContain(pid), PATIENCE);
      expect((await server.get('/api/status')).status).toBe(200);
    },
  );

  test('closing lets a request finish, and cuts off one that takes too long', async () => {
    const gate = join(temporaryFolder(), 'gate');
    const patient = await newServer({ ...FAULTY, tikaOnly: true, shutdownTimeout: 60_000 });
    const finishing = patient.put('/tika', `fault:await ${gate}`);
    await until(patient, 'weblode_uploads', 1);
    const closed = patient.close();
    writeFileSync(gate, '');
    expect((await finishing).text).toContain('Released');
    await closed;

    const hasty = await newServer({ ...FAULTY, tikaOnly: true, shutdownTimeout: 0 });
    const cut = once(request(`${hasty.url}/tika`, { method: 'PUT' }).end('fault:spin'), 'error');
    await until(hasty, 'weblode_uploads', 1);
    await hasty.close();
    expect(await cut).toMatchObject([{ code: 'ECONNRESET' }]);
  });
});
