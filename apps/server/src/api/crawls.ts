import { crawlJob, paging, remoteOptions, repeated, required } from '@weblode/corpus/jobs';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { EventStream, whenOver } from '../http/streaming.js';
import type { Services } from '../services.js';
import { routesOf } from './route.js';

const START = {
  summary: 'Start a crawl',
  description: 'The same seeds carry on the same crawl. It outlives a restart of the server.',
  options: {
    ...remoteOptions(crawlJob.options),
    seeds: required(repeated('URL', crawlJob.options.seeds.help, 1000)),
  },
};

const LIST = { summary: 'List crawls, the latest first', options: paging };
const GET = { summary: 'See how a crawl stands' };
const CANCEL = { summary: 'Stop a crawl, keeping its pages and its queue' };
const REPORT = { summary: 'Count its pages over all its runs, and say what it is waiting for' };
const RESUME = {
  summary: 'Carry on a crawl that has stopped, and try again what may have failed by chance',
  options: {
    maxPages: { ...crawlJob.options.maxPages, help: 'A new limit, counting the pages that it has' },
  },
};
const EVENTS = {
  summary: 'Watch a crawl',
  description: 'Server-sent events, each with the crawl: `progress` as it runs, then one `end`.',
  produces: ['text/event-stream'],
};

export function crawlRoutes(api: FastifyInstance, { corpus, crawls }: Services): void {
  const route = routesOf(api, 'Collecting');
  const idOf = ({ request }: FastifyReply): string => (request.params as { id: string }).id;
  const crawlOf = (reply: FastifyReply) => corpus.run('getCrawl', { id: idOf(reply) });

  route('GET /crawls/:id', GET, (_, reply) => crawlOf(reply));
  route('POST /crawls/:id/cancel', CANCEL, (_, reply) => crawls.cancel(idOf(reply)));

  route('GET /crawls/:id/report', REPORT, async (_, reply) => ({
    ...(await corpus.run('reportOnCrawl', { id: idOf(reply) })),
    awaitsTurn: crawls.awaitsTurn(idOf(reply)),
  }));

  route('GET /crawls', LIST, async ({ limit = 50, offset = 0 }) => {
    const all = await corpus.run('listCrawls', {});
    return { items: all.slice(offset, offset + limit), total: all.length, limit, offset };
  });

  route('POST /crawls', START, ({ seeds, ...options }, reply) => {
    reply.code(202);
    return crawls.start(seeds, options);
  });

  route('POST /crawls/:id/resume', RESUME, (limit, reply) => {
    reply.code(202);
    return crawls.resume(idOf(reply), limit);
  });

  route('GET /crawls/:id/events', EVENTS, async (_, reply) => {
    const known = await crawlOf(reply);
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
      report(await crawlOf(reply).catch((): null => null));
      events.end();
    }
    return reply;
  });
}
