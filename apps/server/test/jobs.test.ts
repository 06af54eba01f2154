import { crawlJob, JOBS } from '@weblode/corpus/jobs';
import { serve } from '@weblode/test-support/server';
import { expect, onTestFinished, test } from 'vitest';
import { sharedServer } from './client.js';

const server = sharedServer(() => ({ allowPrivate: true }));

const ROUTED = [...JOBS.filter(({ route }) => route), { ...crawlJob, route: 'POST /crawls' }];

test('only a job that needs a local file has no route', () => {
  const unrouted = JOBS.filter(({ name }) => !ROUTED.some((job) => job.name === name));
  for (const { name, options } of unrouted) {
    const needed = Object.values(options).filter((it) => it.required && it.local);
    expect(needed, name).not.toEqual([]);
  }
});

test('an option whose value is a file or folder is marked as local', () => {
  const options = JOBS.flatMap((job) => Object.values(job.options));
  const paths = options.filter(({ placeholder = '' }) => /FILE|DIR|PATH|PROGRAM/.test(placeholder));
  expect(paths.length).toBeGreaterThan(5);
  expect(paths.filter(({ local }) => !local)).toEqual([]);
});

test.each(ROUTED)('$route takes every option but the local ones', async (job) => {
  const [method, path] = job.route.split(' ');
  const { paths } = (await server.get('/api/openapi.json')).json;
  const { parameters = [], requestBody } = paths[`/api${path}`][method.toLowerCase()];
  const described = requestBody
    ? Object.keys(requestBody.content['application/json'].schema.properties)
    : parameters.map(({ name }) => name);
  for (const [name, { local, alias = name }] of Object.entries(job.options)) {
    expect(described.includes(name), name).toBe(!local);
    for (const key of new Set([name, alias])) {
      const sent = method === 'POST' ? [path, { [key]: null }] : [`${path}?${key}=&unknown=`];
      const { status, json } = await server.send(method, `/api${sent[0]}`, sent[1]);
      const isUnknown = json.error.message === `There is no option ${key}.`;
      expect([key, status, isUnknown]).toEqual([key, 400, Boolean(local)]);
    }
  }
});

test('a crawl sends the headers and the name that it was given, and shows no secret', async () => {
  const heard = [];
  const site = await serve(({ url, headers }, response) => {
    if (url === '/') heard.push(headers);
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Tides');
  });
  onTestFinished(site.close);
  const headers = { 'Accept-Language': 'ja', Cookie: 'id=sesame' };
  const asked = { seeds: [site.origin], headers, userAgent: 'heron', retries: 0 };
  const started = await server.post('/api/crawls', asked);
  const events = await server.get(`/api/crawls/${started.json.id}/events`);
  expect(heard).toMatchObject([
    { 'accept-language': 'ja', cookie: 'id=sesame', 'user-agent': expect.stringMatching(/heron/) },
  ]);
  expect(started.text + events.text + (await server.get('/api/crawls')).text).not.toContain(
    'sesame',
  );
});
