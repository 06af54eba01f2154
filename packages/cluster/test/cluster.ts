import { exportDocuments, openCorpus } from '@weblode/corpus';
import { serveWeb } from '@weblode/test-support/web';
import { expect, onTestFinished, vi } from 'vitest';
import { runWorker } from '../src/index.js';

export async function newWeb(options) {
  const web = await serveWeb(options);
  onTestFinished(web.close);
  return web;
}

/** A worker in this process, once it has joined. It stops when the test ends. */
export async function newWorker(database, options = {}) {
  const stopping = new AbortController();
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const onJoin = vi.fn();
  const ended = runWorker(database, { ...options, signal: stopping.signal, onJoin, onWarning });
  await Promise.race([ended, eventually(() => expect(onJoin).toHaveBeenCalled())]);
  const stop = () => {
    stopping.abort();
    return ended;
  };
  onTestFinished(() => stop().catch(() => {}));
  return { ended, stop, warnings };
}

export async function idsIn(database) {
  await using corpus = await openCorpus(database);
  const ids = [];
  for await (const { id } of exportDocuments(corpus)) ids.push(id);
  return ids.sort();
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** The frontier lends by these alone, and its own tests show that it keeps them. */
export const DELAYS = "select distinct pace::json ->> 'delay' from weblode.crawl_hosts";
