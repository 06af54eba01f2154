import type { FastifyReply, FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';

const METHODS = ['GET', 'PUT', 'POST', 'DELETE'] as const;

/** @throws {ServerError} `wrong-method` if another method would have a route, else `not-found`. */
export function refuseUnrouted({ server, url }: FastifyRequest, reply: FastifyReply): never {
  const allowed = METHODS.filter((method) => server.findRoute({ method, url }));
  if (allowed.length === 0) throw new ServerError('not-found', 'There is no route at this path.');
  reply.header('allow', allowed.join(', '));
  throw new ServerError('wrong-method', `This path takes only ${allowed.join(', ')}.`);
}
