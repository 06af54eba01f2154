import { StoreError } from '../errors.js';

/** The URL as it may be printed: no password, and no query, which can hold one too. */
export function withoutSecrets(url: string): string {
  // libpq's `user@/name?host=/socket` has a user and no host, which a WHATWG URL may not.
  const withHost = url.replace(/^([^/]*\/\/[^/?#]*@)(?=[/?]|$)/, '$1localhost');
  const parsed = URL.parse(withHost);
  // An unescaped `/`, `?` or `#` in a password makes part of it read as the host or the path.
  if (!parsed || (!parsed.username && url.includes('@')) || parsed.pathname.includes('@')) {
    throw new StoreError(
      'unreachable-database',
      'The database URL is not of the form postgres://user:password@host:port/name. Percent-encode any / ? # or @ in the password.',
    );
  }
  const user = parsed.username && `${parsed.username}@`;
  return `${parsed.protocol}//${user}${withHost === url ? parsed.host : ''}${parsed.pathname}`;
}
