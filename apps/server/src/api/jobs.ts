import { Readable } from 'node:stream';
import type { Page } from '@weblode/corpus';
import { exportJob, type Input, JOBS, list, paging, remoteOptions } from '@weblode/corpus/jobs';
import { toCsv } from '@weblode/records/write';
import type { FastifyInstance } from 'fastify';
import { describeFailure } from '../http/failure.js';
import { departureOf, EventStream } from '../http/streaming.js';
import type { Services } from '../services.js';
import { routesOf } from './route.js';

const LONG_WORK = `Closing the connection stops the work. With \`Accept: text/event-stream\` the
answer is \`progress\` events, then one \`result\` or \`failure\` event.`;

const LISTS = 'With `Accept: text/csv` the answer is the whole list as CSV.';
const CSV = { fields: list('a,b', 'The columns of the CSV (default: all)') };

/** Gives each job the route that it names. */
export function jobRoutes(api: FastifyInstance, { corpus }: Services): void {
  for (const { name, summary, route, group, work, either, ...job } of JOBS) {
    if (!route) continue;
    const own = { ...remoteOptions(job.options), ...(job.page && paging) };
    // Whole documents would not fit in one answer.
    const isList = 'offset' in own && job.run !== exportJob.run;
    const isLong = work === 'analysis';
    const options = { ...(isList && CSV), ...own };
    const description = [isLong && LONG_WORK, isList && LISTS].filter(Boolean).join(' ');
    routesOf(api, group)(route, { summary, description, options, either }, async (input, reply) => {
      const { accept = '' } = reply.request.headers;
      const signal = departureOf(reply);
      if (isList && accept.includes('text/csv')) {
        const whole = { ...input, limit: Number.MAX_SAFE_INTEGER, offset: 0 };
        const { items } = (await corpus.run(name, whole, { signal })) as Page<
          Record<string, unknown>
        >;
        const lines = toCsv(items, (input as Input<typeof CSV>).fields);
        return reply.type('text/csv; charset=utf-8').send(Readable.from(lines));
      }
      if (!isLong) return corpus.run(name, input);
      if (!accept.includes('text/event-stream')) return corpus.run(name, input, { signal });
      const events = new EventStream(reply);
      try {
        const data = await corpus.run(name, input, {
          signal,
          onProgress: (it) => events.progress(it),
        });
        events.end({ event: 'result', data });
      } catch (error) {
        const { status, ...failure } = describeFailure(error);
        if (status === 500) reply.log.error({ err: error }, 'request failed');
        events.end({ event: 'failure', data: { error: failure } });
      }
      return reply;
    });
  }
}
