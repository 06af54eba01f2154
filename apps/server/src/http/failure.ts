import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';

const METHODS = ['GET', 'PUT', 'POST', 'DELETE'] as const;

/** What a client is told about an error. */
interface Failure {
  status: number;
  code: string;
  message: string;
}

/** Any other code of ours blames the data, and is 422. */
const STATUSES = new Map(
  Object.entries({
    unauthorized: 401,
    forbidden: 403,
    'not-found': 404,
    'wrong-method': 405,
    'not-acceptable': 406,
    'already-running': 409,
    'too-large': 413,
    'unsupported-type': 415,
    'unsupported-encoding': 415,
    cancelled: 499,
    'not-a-database': 500,
    'damaged-database': 500,
    'read-only-database': 500,
    'access-denied': 500,
    'database-encoding': 500,
    'missing-dependency': 501,
    'session-ended': 502,
    'unreachable-seed': 502,
    busy: 503,
    'database-busy': 503,
    'unreachable-database': 503,
    'disk-full': 507,
  }),
);

const OUR_CODES = /^[a-z]+(?:-[a-z\d]+)*$/;
const RETRY_AFTER_SECONDS = 1;

export function describeFailure(error: unknown): Failure {
  const { code = '', message, statusCode = 500 } = Object(error) as Partial<FastifyError> & Error;
  if (OUR_CODES.test(code)) {
    const status = STATUSES.get(code) ?? (code.startsWith('invalid-') ? 400 : 422);
    return { status, code, message };
  }
  if (code === 'ENOSPC') return { status: 507, code: 'disk-full', message: 'The disk is full.' };
  if (statusCode >= 500) {
    return { status: 500, code: 'internal', message: 'The server failed. Its log has the cause.' };
  }
  const kind = [...STATUSES].find(([, status]) => status === statusCode)?.[0];
  return { status: statusCode, code: kind ?? 'invalid-request', message };
}

/** Sets the status and headers of a failed request, and notes the cause in the log. */
export function beginFailure(error: unknown, reply: FastifyReply): Failure {
  const failure = describeFailure(error);
  if (failure.status === 500) reply.log.error({ err: error }, 'request failed');
  if (failure.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  if (failure.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(failure.status).header('x-weblode-error', failure.code);
  return failure;
}

export function sendJsonFailure(error: unknown, _: FastifyRequest, reply: FastifyReply): void {
  const { code, message } = beginFailure(error, reply);
  void reply.type('application/json; charset=utf-8').send({ error: { code, message } });
}

/** @throws {ServerError} `wrong-method` if another method would have a route, else `not-found`. */
export function refuseUnrouted({ server, url }: FastifyRequest, reply: FastifyReply): never {
  const allowed = METHODS.filter((method) => server.findRoute({ method, url }));
  if (allowed.length === 0) throw new ServerError('not-found', 'There is no route at this path.');
  reply.header('allow', allowed.join(', '));
  throw new ServerError('wrong-method', `This path takes only ${allowed.join(', ')}.`);
}
