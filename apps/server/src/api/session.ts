import { required, text } from '@weblode/corpus/jobs';
import type { FastifyInstance } from 'fastify';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { routesOf } from './route.js';

const GET = { isPublic: true, summary: 'See whether a token is needed' };
const SIGN_OUT = { isPublic: true, summary: 'End the session, so that its cookie reads nothing' };
const SIGN_IN = {
  isPublic: true,
  summary: 'Trade the token for a cookie, which lasts until sign-out or until the server stops',
  options: { token: required(text('SECRET', 'The token that the server was given')) },
};

export function sessionRoutes(api: FastifyInstance, { credentials }: Services): void {
  const route = routesOf(api, 'Server');
  const tokenRequired = credentials.areRequired;

  route('GET /session', GET, async (_, { request }) => ({
    tokenRequired,
    signedIn: credentials.admit(request),
  }));

  route('POST /session', SIGN_IN, async ({ token }, reply) => {
    if (!credentials.accept(token)) {
      throw new ServerError('unauthorized', 'That is not the token that the server was given.');
    }
    reply.header('set-cookie', credentials.signIn(reply.request));
    return { tokenRequired, signedIn: true };
  });

  route('DELETE /session', SIGN_OUT, async (_, reply) => {
    reply.header('set-cookie', credentials.signOut(reply.request));
    return { tokenRequired, signedIn: !tokenRequired };
  });
}
