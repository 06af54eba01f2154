import type { Exchange } from './http/fetcher.js';

/** Any other header that a user gives may hold a secret, whatever its name. */
const PUBLIC_REQUEST_HEADER = /^(?:accept(?:-\w+)?|user-agent|from|dnt|cache-control|pragma)$/i;
const SECRET_RESPONSE_HEADER =
  /cookie|token|secret|passw|session|csrf|xsrf|jwt|key\b|\bauth(?:orization|entication)?\b/;

/** An address as it was written, less any `user:password@`. It need not be a valid URL. */
export function withoutPassword(address: string): string {
  // Where a password has an unescaped `/`, `?` or `#`, nothing says where it ends but the last `@`.
  const isSound = URL.canParse(/^\s*\w+:[/\\]/.test(address) ? address : `http://${address}`);
  return address.replace(isSound ? /^(\s*\w+:[/\\]+)?[^/?#]*@/ : /^(\s*\w+:\/+)?.*@/s, '$1');
}

/** Those of the user's headers that are safe to store. */
export function publicHeaders(
  headers: Readonly<Record<string, string>> = {},
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => PUBLIC_REQUEST_HEADER.test(name)),
  );
}

/** An exchange that is safe to archive. */
export function withoutSecrets({ requestHeaders, response, cut }: Exchange): Exchange {
  const kept = Object.entries(response.headers)
    .filter(([name]) => !SECRET_RESPONSE_HEADER.test(name))
    .map(([name, value]) => [
      name,
      name.endsWith('location') ? [value ?? []].flat()[0]?.replace(/\/\/[^/?#]*@/, '//') : value,
    ]);
  return { requestHeaders, response: { ...response, headers: Object.fromEntries(kept) }, cut };
}
