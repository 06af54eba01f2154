import { createExtractorPool } from '@weblode/extractors';
import type { FastifyBaseLogger } from 'fastify';
import { Crawls } from './corpus/crawls.js';
import { RemoteCorpus } from './corpus/remote-corpus.js';
import { Credentials } from './safety/credentials.js';
import type { Settings } from './settings.js';
import { Uploads } from './uploads/uploads.js';

/** What the routes of one server share. */
export type Services = ReturnType<typeof createServices>;

export function createServices(settings: Settings, log: FastifyBaseLogger) {
  const { token, parsers: size, plugins } = settings;
  const corpus = new RemoteCorpus(settings);
  return {
    settings,
    credentials: new Credentials(token),
    pool: createExtractorPool({ size, isolate: 'all', plugins }),
    uploads: new Uploads(settings),
    corpus,
    crawls: new Crawls(corpus, log),
  };
}
