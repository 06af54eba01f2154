/** Any other header that a user gives may hold a secret, whatever its name. */
const PUBLIC_REQUEST_HEADER = /^(?:accept(?:-\w+)?|user-agent|from|dnt|cache-control|pragma)$/i;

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
