import dns, { type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import { FetchFailure, type FetchStep } from '../fetcher.js';
import { isPrivateAddress } from '../private-addresses.js';

export interface AddressOptions {
  /** Reach any private, loopback or link-local address. By default only a private seed's host is. */
  readonly allowPrivate?: boolean;
  /** Refuse those addresses even to seeds. It overrules `allowPrivate`. */
  readonly refusePrivate?: boolean;
  /** The host names that count as seeds' for this purpose. Default: those of the seeds. */
  readonly trustedHosts?: readonly string[];
  /** Resolves host names. Default: `dns.lookup`. */
  readonly lookup?: LookupFunction;
}

const REMEMBERED = { max: 10_000, ttl: 60_000 };

/**
 * Refuses a private address before any fetcher is asked for it. The request then carries a `lookup`
 * that judges what a socket is about to connect to, so that a changing DNS answer gains nothing.
 */
export function guardAddresses(options: AddressOptions): FetchStep {
  const { allowPrivate, refusePrivate, trustedHosts } = options;
  const allowsAll = allowPrivate && !refusePrivate;
  const trusted = new Set(refusePrivate ? [] : trustedHosts);
  /** Settled by a seed's first answer, so that a public seed cannot turn private later. */
  const privateSeeds = new Map<string, boolean>();
  const passed = new LRUCache<string, true>(REMEMBERED);

  async function resolve(hostname: string): Promise<LookupAddress[]> {
    const name = hostname.replace(/^\[|\]$/g, '');
    if (isIP(name) !== 0) return [{ address: name, family: isIP(name) }];
    const lookUp = promisify(options.lookup ?? (dns.lookup as LookupFunction));
    return (await lookUp(name, { all: true })) as LookupAddress[];
  }

  async function isOfPrivateSeed(hostname: string, found?: LookupAddress[]): Promise<boolean> {
    const names = [hostname, `www.${hostname}`, hostname.replace(/^www\./, '')];
    const seed = names.find((name) => trusted.has(name));
    if (seed === undefined) return false;
    if (!privateSeeds.has(seed)) {
      const own = (seed === hostname && found) || (await resolve(seed));
      privateSeeds.set(seed, !own.some(isPublic));
    }
    return privateSeeds.get(seed) === true;
  }

  async function addressesOf(hostname: string): Promise<LookupAddress[]> {
    const found = await resolve(hostname);
    if (allowsAll || (await isOfPrivateSeed(hostname, found))) return found;
    const allowed = found.filter(isPublic);
    if (allowed.length > 0) return allowed;
    throw refusalOf(hostname);
  }

  const lookup: LookupFunction = (hostname, { all }, done) =>
    void addressesOf(hostname).then(
      (found) => (all ? done(null, found) : done(null, found[0].address, found[0].family)),
      (error) => done(error, []),
    );

  return (next) => async (request) => {
    const { hostname } = new URL(request.url);
    // A socket looks up neither a literal address nor, behind a proxy, a name.
    if (!allowsAll && !trusted.has(hostname) && !passed.has(hostname)) {
      await addressesOf(hostname).catch((error) => {
        // A proxy, or the user's own fetcher, may know a name that this machine does not.
        if (error instanceof FetchFailure || refusePrivate) throw error;
      });
      passed.set(hostname, true);
    }
    // A private seed is open to the crawl, but not to the scripts of a public page.
    const asker = request.initiator?.hostname ?? hostname;
    const isClosed = !allowsAll && asker !== hostname && (await isOfPrivateSeed(hostname));
    if (isClosed && !(await isOfPrivateSeed(asker))) throw refusalOf(hostname);
    return next({ ...request, lookup });
  };
}

function refusalOf(hostname: string): FetchFailure {
  return new FetchFailure('private-address', `${hostname} is not a public address`);
}

function isPublic({ address }: LookupAddress): boolean {
  return !isPrivateAddress(address);
}
