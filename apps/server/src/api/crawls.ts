import { z } from 'zod';
import { whenOver } from '../http/departure.js';
import { EventStream } from '../http/event-stream.js';
import type { Services } from '../services.js';
import { crawl, crawlRequest } from './schemas/crawls.js';
import { unstoredUrl } from './schemas/documents.js';
import { answering, errorBody, pageOf, paging } from './schemas/shared.js';
import type { Api } from './typed.js';

const tags = ['Crawls'];
const one = { tags, params: z.object({ id: z.string() }), response: answering(crawl) };
const accepted = { 202: crawl, default: errorBody };

const START = {
  tags,
  summary: 'Start a crawl',
  description: 'The same seeds carry on the same crawl. It outlives a restart of the server.',
  body: crawlRequest,
  response: accepted,
};

const LIST = {
  tags,
  summary: 'List crawls, the latest first',
  querystring: z.strictObject(paging),
  response: answering(pageOf(crawl)),
};

const GET = { ...one, summary: 'See how a crawl stands' };
const CANCEL = { ...one, summary: 'Stop a crawl, keeping its pages and its queue' };
const RESUME = { ...one, summary: 'Carry on a crawl that has stopped', response: accepted };

const EVENTS = {
  tags,
  params: one.params,
  summary: 'Watch a crawl',
  description: 'Server-sent events, each with the crawl: `progress` as it runs, then one `end`.',
  produces: ['text/event-stream'],
};

const URLS = {
  tags,
  summary: 'List the URLs that crawls met and did not store, with the reasons',
  querystring: z.strictObject({
    only: z.string().optional().describe('A state such as `failed`, or a reason such as `robots`'),
    ...paging,
  }),
  response: answering(pageOf(unstoredUrl)),
};

export function crawlRoutes(api: Api, { corpus, crawls }: Services): void {
  api.get('/crawls/:id', { schema: GET }, ({ params }) => corpus.run('getCrawl', params));
  api.post('/crawls/:id/cancel', { schema: CANCEL }, ({ params }) => crawls.cancel(params.id));
  api.get('/urls', { schema: URLS }, ({ query }) => corpus.run('listUrls', query));

  api.get('/crawls', { schema: LIST }, async ({ query: { limit, offset } }) => {
    const all = await corpus.run('listCrawls', {});
    return { items: all.slice(offset, offset + limit), total: all.length, limit, offset };
  });

  api.post('/crawls', { schema: START }, async ({ body: { seeds, ...options } }, reply) =>
    reply.code(202).send(await crawls.start(seeds, options)),
  );

  api.post('/crawls/:id/resume', { schema: RESUME }, async ({ params }, reply) => {
    const { seeds, options } = await corpus.run('getCrawl', params);
    return reply.code(202).send(await crawls.start(seeds, options));
  });

  api.get('/crawls/:id/events', { schema: EVENTS }, async ({ params }, reply) => {
    const known = await corpus.run('getCrawl', params);
    const events = new EventStream(reply);
    const report = (job: typeof known | null): void => {
      if (job?.state === 'running') events.progress(job);
      else events.end(job ? { event: 'end', data: job } : undefined);
    };
    const unwatch = crawls.watch(known, report);
    if (unwatch) whenOver(reply, unwatch);
    else if (known.state !== 'running') report(known);
    else {
      // It may have ended just now. If it runs on another server, the client reconnects.
      report(await corpus.run('getCrawl', params).catch((): null => null));
      events.end();
    }
    return reply;
  });
}
