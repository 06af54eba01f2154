import { z } from 'zod';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { answering, session } from './schemas/shared.js';
import type { Api } from './typed.js';

const shared = { tags: ['Server'], security: [], response: answering(session) };
const GET = { ...shared, summary: 'See whether a token is needed' };
const SIGN_OUT = { ...shared, summary: 'Have the browser drop its cookie' };
const SIGN_IN = {
  ...shared,
  summary: 'Trade the token for a cookie, which lasts until the server stops',
  body: z.strictObject({ token: z.string() }),
};

export function sessionRoutes(api: Api, { credentials }: Services): void {
  const config = { public: true };
  const tokenRequired = credentials.areRequired;

  api.get('/session', { schema: GET, config }, async (request) => ({
    tokenRequired,
    signedIn: credentials.admit(request),
  }));

  api.post('/session', { schema: SIGN_IN, config }, async (request, reply) => {
    if (!credentials.accept(request.body.token)) {
      throw new ServerError('unauthorized', 'That is not the token that the server was given.');
    }
    reply.header('set-cookie', credentials.cookie(request, true));
    return { tokenRequired, signedIn: true };
  });

  api.delete('/session', { schema: SIGN_OUT, config }, async (request, reply) => {
    reply.header('set-cookie', credentials.cookie(request, false));
    return { tokenRequired, signedIn: !tokenRequired };
  });
}
