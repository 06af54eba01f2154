import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { InputOf, Operation, OutputOf } from '../corpus/operations.js';
import type { RemoteCorpus } from '../corpus/remote-corpus.js';
import { departureOf } from '../http/departure.js';
import { EventStream } from '../http/event-stream.js';
import { describeFailure } from '../http/failure.js';
import { answering } from './schemas/shared.js';
import type { Api } from './typed.js';

interface Analysis<Name extends Operation, Answer extends z.ZodType> {
  readonly operation: Name;
  readonly summary: string;
  readonly body: z.ZodType<InputOf<Name>>;
  /** It does not compile unless it describes what the operation returns. */
  readonly answer: Answer & (OutputOf<Name> extends z.output<Answer> ? unknown : never);
}

export type AnalysisRoute = <Name extends Operation, Answer extends z.ZodType>(
  path: string,
  analysis: Analysis<Name, Answer>,
) => void;

const DESCRIPTION = `Closing the connection stops the work. With \`Accept: text/event-stream\` the
answer is \`progress\` events, then one \`result\` or \`failure\` event.`;

/** Makes the function that declares a route of long work. */
export function analysisRoutes(api: Api, corpus: RemoteCorpus, tag: string): AnalysisRoute {
  return (path, { operation, summary, body, answer }) => {
    const response = answering<z.ZodType>(answer);
    const schema = { tags: [tag], summary, description: DESCRIPTION, body, response };
    api.post(path, { schema }, (request, reply) => {
      const input = request.body as InputOf<typeof operation>;
      const signal = departureOf(reply);
      if (!request.headers.accept?.includes('text/event-stream')) {
        return corpus.run(operation, input, { signal });
      }
      const events = new EventStream(reply);
      const work = corpus.run(operation, input, {
        signal,
        onProgress: (it) => events.progress(it),
      });
      return finish(events, work, reply);
    });
  };
}

async function finish(
  events: EventStream,
  work: Promise<unknown>,
  reply: FastifyReply,
): Promise<FastifyReply> {
  try {
    events.end({ event: 'result', data: await work });
  } catch (error) {
    const { status, ...failure } = describeFailure(error);
    if (status === 500) reply.log.error({ err: error }, 'request failed');
    events.end({ event: 'failure', data: { error: failure } });
  }
  return reply;
}
