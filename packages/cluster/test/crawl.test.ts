import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { LIGHTEST_CHROMIUM, needs } from '@weblode/test-support/programs';
import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { describe, expect, test, vi } from 'vitest';
import { clusterStatus, crawlDistributed } from '../src/index.js';
import { DELAYS, eventually, idsIn, newWeb, newWorker } from './cluster.js';

const CHROMIUM = needs(...LIGHTEST_CHROMIUM);

describe.skipIf(!needsPostgres())('a distributed crawl', () => {
  const postgres = usePostgres();

  test('is shared by workers, who fetch each page once, keep the delay and sketch', async () => {
    const database = await postgres.createDatabase();
    const web = await newWeb({ hosts: 4, pagesAHost: 12 });
    const workers = await Promise.all([1, 2].map(() => newWorker(database, { concurrency: 2 })));
    // Long enough that each job hands its host back to the queue between pages.
    const summary = await crawlDistributed(database, web.seeds, { watchOnly: true, delay: 150 });

    expect(summary).toMatchObject({ stored: 48, failed: 0, queued: 0 });
    expect(await idsIn(database)).toEqual(web.urls);
    expect(web.served()).toBe(48);
    expect(await postgres.query(database, DELAYS)).toBe('150');
    expect(await postgres.query(database, 'select count(*) from weblode.sketches')).toBe('48');
    const [first, second] = await Promise.all(workers.map(({ stop }) => stop()));
    expect(first.pages + second.pages).toBe(48);
    expect(Math.min(first.pages, second.pages)).toBeGreaterThan(0);
    expect(workers.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test('needs no worker, finds new hosts, and has nothing to do a second time', async () => {
    const database = await postgres.createDatabase();
    const web = await newWeb({ hosts: 3, pagesAHost: 5 });
    const crawl = (options) =>
      crawlDistributed(database, [web.seeds[0]], { scope: 'any', ...options });
    expect(await crawl()).toMatchObject({ stored: 15, seeds: [{ id: web.seeds[0] }] });
    expect(await crawl()).toMatchObject({ stored: 0, unchanged: 0, queued: 0 });
    expect(web.served()).toBe(15);
    expect(await crawl({ refresh: true })).toMatchObject({ stored: 0, unchanged: 15 });
  });

  test('reports what a refresh found, and that a session has ended', async () => {
    const database = await postgres.createDatabase();
    const routes = { '/': linksTo('/a', '/b', '/c'), '/a': 'alder', '/b': 'birch', '/c': 'cedar' };
    const site = await serveSite(routes);
    const refresh = () => crawlDistributed(database, [site.origin], { refresh: true });
    await refresh();
    Object.assign(routes, { '/a': 'aspen', '/c': redirect('/d', 301), '/d': 'damson' });
    expect(await refresh()).toMatchObject({ new: 1, changed: 1, unchanged: 2, gone: 1 });
    for (const path of Object.keys(routes)) routes[path] = reply(403);
    await expect(refresh()).rejects.toMatchObject({ code: 'session-ended' });
    expect(await idsIn(database)).toHaveLength(4);
  });

  test('hands its secrets to the workers, and stores none', async () => {
    const database = await postgres.createDatabase();
    const guarded = (request, response) => {
      const { authorization, 'x-pass': pass } = request.headers;
      const isKnown = authorization === `Basic ${btoa('me:hunter2')}` && pass === 'hunter3';
      reply(isKnown ? 200 : 401, linksTo('/a'))(request, response);
    };
    const sites = await Promise.all(
      [1, 2, 3].map(() => serveSite({ '/': guarded, '/a': guarded })),
    );
    await Promise.all([1, 2].map(() => newWorker(database)));
    const seeds = sites.map(({ origin }) => origin.replace('//', '//me:hunter2@'));
    const options = { watchOnly: true, headers: { 'X-Pass': 'hunter3' } };
    const summary = await crawlDistributed(database, seeds, options);
    expect(summary).toMatchObject({ stored: 6, failed: 0 });
    const stored = await postgres.query(database, "select database_to_xml(true, true, '')");
    expect(stored).toContain('the x-pass header');
    expect(stored + JSON.stringify(summary)).not.toContain('hunter');
  });

  test.skipIf(!CHROMIUM)(
    'has workers render pages, with cookies that are never stored',
    async () => {
      vi.stubEnv('WEBLODE_BROWSER', CHROMIUM);
      const database = await postgres.createDatabase();
      const site = await serveSite({
        '/': `<body><script>fetch('/api').then((answer) => answer.text()).then((html) => document.write(html))</script>`,
        '/api': ({ headers }, response) =>
          response.end(headers.cookie === 'id=hunter4' ? linksTo('/a') : ''),
        '/a': 'found',
      });
      await newWorker(database);
      const session = { cookies: [{ name: 'id', value: 'hunter4', domain: '127.0.0.1' }] };
      const options = { watchOnly: true, render: 'auto', session };
      expect(await crawlDistributed(database, [site.origin], options)).toMatchObject({ stored: 2 });
      const stored = await postgres.query(database, "select database_to_xml(true, true, '')");
      expect(stored).toContain('its cookies');
      expect(stored).not.toContain('hunter');
    },
  );

  test('keeps its own schema when the URL has server options', async () => {
    const database = `${await postgres.createDatabase()}?options=-c%20work_mem%3D8MB`;
    const web = await newWeb({ hosts: 1, pagesAHost: 2 });
    expect(await crawlDistributed(database, web.seeds)).toMatchObject({ stored: 2 });
  });

  test('takes up again a host that gets a URL after its job has ended', async () => {
    const database = await postgres.createDatabase();
    const early = await serveSite({ '/': 'first', '/late': 'second' });
    const jobsOfEarly = `select count(*) from weblode_queue.job where data->>'host' = '${new URL(early.origin).host}'`;
    const slow = await serveSite({
      '/': async (request, response) => {
        await eventually(async () => {
          expect(early.pages()).toEqual(['/']);
          expect(await postgres.query(database, jobsOfEarly)).toBe('0');
        });
        reply(200, linksTo(`${early.origin}/late`))(request, response);
      },
    });
    expect(await crawlDistributed(database, [early.origin, slow.origin])).toMatchObject({
      stored: 3,
    });
    expect(early.pages()).toEqual(['/', '/late']);
  });

  test('stores exactly maxPages among all its workers, and carries on', async () => {
    const database = await postgres.createDatabase();
    const web = await newWeb({ hosts: 5, pagesAHost: 8 });
    await newWorker(database);
    for (const maxPages of [3, 17]) {
      const summary = await crawlDistributed(database, web.seeds, { maxPages, perHost: 4 });
      expect(summary.stored).toBe(maxPages);
      expect(summary.queued).toBeGreaterThan(0);
    }
    expect(await crawlDistributed(database, web.seeds, { maxPages: 99 })).toMatchObject({
      stored: 20,
    });
    expect(web.served()).toBe(40);
  });

  test('ends, keeping the queue, when its only host asks for a day of rest', async () => {
    const site = await serveSite({ '/': reply(429, '', { 'retry-after': '86400' }) });
    const summary = await crawlDistributed(await postgres.createDatabase(), [site.origin]);
    expect(summary).toMatchObject({ stored: 0, queued: 1 });
  });

  test('shows its workers and progress, and stops on every worker at an abort', async () => {
    const database = await postgres.createDatabase();
    const web = await newWeb({ hosts: 1, pagesAHost: 100, latency: 200 });
    await newWorker(database);
    const stop = new AbortController();
    const seed = web.seeds[0].replace('//', '//ann:hunter2@');
    const crawling = crawlDistributed(database, [seed], { watchOnly: true, signal: stop.signal });
    const name = expect.stringContaining(`/${process.pid}`);
    await eventually(async () => {
      const { workers, crawls } = await clusterStatus(database);
      expect(workers).toEqual([{ name, hosts: [new URL(seed).host] }]);
      expect(crawls).toMatchObject([{ seed: web.seeds[0], queue: null }]);
      expect(Math.min(crawls[0].stored, crawls[0].queued)).toBeGreaterThan(0);
    });

    stop.abort(new Error('Enough'));
    await expect(crawling).rejects.toThrow('Enough');
    await eventually(async () => {
      expect(await postgres.query(database, 'select count(*) from weblode_queue.job')).toBe('0');
    });
    expect(await clusterStatus(database)).toEqual({ workers: [{ name, hosts: [] }], crawls: [] });
    expect(web.served()).toBeLessThan(100);
  });
});
