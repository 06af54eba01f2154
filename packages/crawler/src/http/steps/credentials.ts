import type { Seed } from '../../seeds.js';
import type { FetchStep } from '../fetcher.js';

type Headers = Readonly<Record<string, string>>;

/** Adds the user's headers, and a seed's password, to requests for the seeds' sites alone. */
export function addCredentials(seeds: readonly Seed[], given: Headers): FetchStep {
  const byOrigin = new Map<string, Headers>();
  for (const { url, authorization } of seeds) {
    if (byOrigin.has(url.origin) && !authorization) continue;
    const headers = authorization ? { ...given, authorization } : given;
    for (const origin of originsOfSite(url)) byOrigin.set(origin, headers);
  }
  return (request, next) => {
    const headers = byOrigin.get(new URL(request.url).origin);
    return next({ ...request, headers: { ...request.headers, ...headers } });
  };
}

/** A site may move a request to HTTPS, or to or from `www.`, but never down to plain HTTP. */
function originsOfSite({ protocol, host }: URL): string[] {
  const hosts = [host, host.startsWith('www.') ? host.slice('www.'.length) : `www.${host}`];
  return hosts.flatMap((name) => [`${protocol}//${name}`, `https://${name}`]);
}
