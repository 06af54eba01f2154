import type { Seed } from '../../seeds.js';
import type { FetchStep } from '../fetcher.js';

type Headers = Readonly<Record<string, string>>;

/**
 * Adds the user's headers, and a seed's password, to requests for the seeds' sites alone. A script
 * of any other site does not get to use them.
 */
export function addCredentials(seeds: readonly Seed[], given: Headers): FetchStep {
  const byOrigin = new Map<string, Headers>();
  for (const { url, authorization } of seeds) {
    if (byOrigin.has(url.origin) && !authorization) continue;
    const headers = authorization ? { ...given, authorization } : given;
    for (const origin of originsOfSite(url)) byOrigin.set(origin, headers);
  }
  return (next) => (request) => {
    const { url, initiator, headers } = request;
    const added = byOrigin.get(new URL(url).origin);
    if (!added || (initiator && !byOrigin.has(initiator.origin))) return next(request);
    const both = headers.cookie && added.cookie && { cookie: `${added.cookie}; ${headers.cookie}` };
    // A script's own token is the one that its API expects.
    const own = headers.authorization && { authorization: headers.authorization };
    return next({ ...request, headers: { ...headers, ...added, ...both, ...own } });
  };
}

/** A site may move a request to HTTPS, or to or from `www.`, but never down to plain HTTP. */
function originsOfSite({ protocol, host }: URL): string[] {
  const hosts = [host, host.startsWith('www.') ? host.slice('www.'.length) : `www.${host}`];
  return hosts.flatMap((name) => [`${protocol}//${name}`, `https://${name}`]);
}
