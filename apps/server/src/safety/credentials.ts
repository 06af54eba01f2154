import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route tells nothing about the corpus and does no work, so it needs no token. */
    public?: boolean;
  }
}

const MAX_SESSIONS = 10_000;

/**
 * Knows who may use the server. Programs send the token. A browser trades it for a cookie, since
 * EventSource and `<audio>` can send no header.
 */
export class Credentials {
  // Browsers show a cookie to every port of a host, so it is not the token, and dies with us.
  // Only digests are kept, so that the time taken to look one up tells nothing.
  readonly #sessions = new Set<string>();

  constructor(private readonly token: string | undefined) {}

  admit(request: FastifyRequest): boolean {
    if (this.accept(tokenIn(request.headers.authorization ?? ''))) return true;
    return sessionsIn(request).some((session) => this.#sessions.has(session));
  }

  accept(token: string): boolean {
    return this.token === undefined || isSame(token, this.token);
  }

  /** Starts a session in place of any that the browser had. Returns its Set-Cookie header. */
  signIn(request: FastifyRequest): string {
    this.signOut(request);
    const secret = randomBytes(32).toString('base64url');
    this.#sessions.add(digestOf(secret));
    const [oldest] = this.#sessions;
    if (this.#sessions.size > MAX_SESSIONS) this.#sessions.delete(oldest);
    return cookieOf(request, secret);
  }

  /** Ends the browser's session, and no other. Returns the header that drops its cookie. */
  signOut(request: FastifyRequest): string {
    for (const session of sessionsIn(request)) this.#sessions.delete(session);
    return `${cookieOf(request, '')}; Max-Age=0`;
  }
}

function cookieOf(request: FastifyRequest, secret: string): string {
  const secure = request.headers.origin?.startsWith('https:') ? '; Secure' : '';
  return `${cookieNameOf(request)}=${secret}; Path=/; HttpOnly; SameSite=Strict${secure}`;
}

function sessionsIn(request: FastifyRequest): string[] {
  const start = `${cookieNameOf(request)}=`;
  const pairs = request.headers.cookie?.split(/;\s*/) ?? [];
  return pairs.filter((it) => it.startsWith(start)).map((it) => digestOf(it.slice(start.length)));
}

/** Tika's clients have no setting for a token, but send what a URL gives as `user:token@host`. */
function tokenIn(authorization: string): string {
  const [, scheme = '', value = ''] = /^(\w+) +(\S+)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === 'bearer') return value;
  if (scheme.toLowerCase() !== 'basic') return '';
  const pair = Buffer.from(value, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

function cookieNameOf({ socket }: FastifyRequest): string {
  return `weblode-${socket.localPort}`;
}

function isSame(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(secret)));
}

function digestOf(text: string): string {
  return hash('sha256', text);
}
