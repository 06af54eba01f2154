import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route tells nothing about the corpus and does no work, so it needs no token. */
    public?: boolean;
  }
}

export function isPublic({ config }: FastifyRequest['routeOptions']): boolean {
  return config?.public === true;
}

/**
 * Knows who may use the server. Programs send the token. A browser trades it for a cookie, since
 * EventSource and `<audio>` can send no header.
 */
export class Credentials {
  readonly #token: string | undefined;
  // Browsers show a cookie to every port of a host, so it is not the token, and dies with us.
  readonly #session = randomBytes(32).toString('base64url');

  constructor(token: string | undefined) {
    this.#token = token;
  }

  get areRequired(): boolean {
    return this.#token !== undefined;
  }

  admit(request: FastifyRequest): boolean {
    const { authorization = '', cookie = '' } = request.headers;
    if (this.accept(tokenIn(authorization))) return true;
    const expected = `${cookieNameOf(request)}=${this.#session}`;
    return cookie.split(/;\s*/).some((pair) => isSame(pair, expected));
  }

  accept(token: string): boolean {
    return this.#token === undefined || isSame(token, this.#token);
  }

  /** The Set-Cookie header that signs a browser in or out. */
  cookie(request: FastifyRequest, isSignedIn: boolean): string {
    return [
      `${cookieNameOf(request)}=${isSignedIn ? this.#session : '; Max-Age=0'}`,
      ...['Path=/', 'HttpOnly', 'SameSite=Strict'],
      ...(request.headers.origin?.startsWith('https:') ? ['Secure'] : []),
    ].join('; ');
  }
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
  const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digestOf(given), digestOf(secret));
}
