import { JOBS, paging, remoteOptions } from '@weblode/corpus/jobs';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { departureOf } from '../http/departure.js';
import { EventStream } from '../http/event-stream.js';
import { describeFailure } from '../http/failure.js';
import type { Services } from '../services.js';
import { routesOf } from './route.js';

const LONG_WORK = `Closing the connection stops the work. With \`Accept: text/event-stream\` the
answer is \`progress\` events, then one \`result\` or \`failure\` event.`;

/** Gives each job the route that it names. */
export function jobRoutes(api: FastifyInstance, { corpus }: Services): void {
  for (const { name, summary, route, group, work, either, ...job } of JOBS) {
    if (!route) continue;
    const options = { ...remoteOptions(job.options), ...(job.page && paging) };
    const isLong = work === 'analysis';
    const description = isLong ? LONG_WORK : undefined;
    routesOf(api, group)(route, { summary, description, options, either }, (input, reply) => {
      if (!isLong) return corpus.run(name, input);
      const signal = departureOf(reply);
      if (!reply.request.headers.accept?.includes('text/event-stream')) {
        return corpus.run(name, input, { signal });
      }
      const events = new EventStream(reply);
      const answer = corpus.run(name, input, { signal, onProgress: (it) => events.progress(it) });
      return finish(events, answer, reply);
    });
  }
}

async function finish(
  events: EventStream,
  answer: Promise<unknown>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  try {
    events.end({ event: 'result', data: await answer });
  } catch (error) {
    const { status, ...failure } = describeFailure(error);
    if (status === 500) reply.log.error({ err: error }, 'request failed');
    events.end({ event: 'failure', data: { error: failure } });
  }
  return reply;
}
