import {
  type Declaration,
  type Input,
  inputSchema,
  type Options,
  type Route,
  readInput,
} from '@weblode/corpus/jobs';
import type { FastifyInstance, FastifyReply, HTTPMethods } from 'fastify';
import { ServerError } from '../errors.js';
import type { Answers } from './contract.js';

interface Description<Declared extends Options> extends Partial<Declaration<Declared>> {
  summary: string;
  description?: string;
  /** The types of an answer that is not JSON. */
  produces?: string[];
  /** It needs no token. */
  isPublic?: boolean;
  /** Its body is a file, so its options are in the query. */
  isUpload?: boolean;
}

type AnswerAt<At> = At extends keyof Answers ? Answers[At] : unknown;

/** Declares a route, whose handler is given its options once they are checked. */
type AddRoute = <At extends Route, Declared extends Options>(
  at: At,
  description: Description<Declared>,
  handle: (input: Input<Declared>, reply: FastifyReply) => Promise<AnswerAt<At>>,
) => void;

/** @param tag The heading of these routes in the OpenAPI document. */
export function routesOf(api: FastifyInstance, tag: string): AddRoute {
  return (at, { options, either, isPublic, isUpload, ...prose }, handle) => {
    const [method, url] = at.split(' ') as [HTTPMethods, string];
    const hasBody = method === 'POST' && !isUpload;
    const schema = {
      tags: [tag],
      ...prose,
      ...(options && { [hasBody ? 'body' : 'querystring']: inputSchema(options) }),
      ...(isPublic && { security: [] }),
    };
    api.route({
      method,
      url,
      schema,
      // The schemas only describe: options are checked as the command line checks them.
      validatorCompiler: () => () => true,
      config: { public: isPublic },
      handler({ body, query }, reply) {
        // Where every option has a default, no body is the same as an empty one.
        const given = (hasBody ? body : query) ?? {};
        return handle(options ? checked({ options, either }, given) : ({} as never), reply);
      },
    });
  };
}

function checked<Declared extends Options>(
  declaration: Declaration<Declared>,
  given: unknown,
): Input<Declared> {
  try {
    if (typeof given === 'object' && given && !Array.isArray(given)) {
      return readInput(declaration, given);
    }
  } catch (cause) {
    throw new ServerError('invalid-request', (cause as Error).message, { cause });
  }
  throw new ServerError('invalid-request', 'Send the options as one JSON object.');
}
