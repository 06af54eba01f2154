import dns, { type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { LRUCache } from 'lru-cache';
import { FetchFailure } from '../failure.js';
import type { FetchStep } from '../fetcher.js';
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
  const guard = new AddressGuard(options);
  const lookup: LookupFunction = (hostname, { all }, done) =>
    void guard.addressesOf(hostname).then(
      (found) => (all ? done(null, found) : done(null, found[0].address, found[0].family)),
      (error) => done(error, []),
    );
  return async (request, next) => {
    const { hostname } = new URL(request.url);
    await guard.check(hostname);
    if (request.initiator) await guard.checkAsker(request.initiator.hostname, hostname);
    return next({ ...request, lookup });
  };
}

class AddressGuard {
  readonly #options: AddressOptions;
  readonly #trusted: Set<string>;
  /** Settled by a seed's first answer, so that a public seed cannot turn private later. */
  readonly #isPrivateSeed = new Map<string, boolean>();
  readonly #passed = new LRUCache<string, true>(REMEMBERED);

  constructor(options: AddressOptions) {
    this.#options = options;
    this.#trusted = new Set(options.refusePrivate ? [] : options.trustedHosts);
  }

  /** A socket looks up neither a literal address nor, behind a proxy, a name. */
  async check(hostname: string): Promise<void> {
    if (this.#allowsAll() || this.#trusted.has(hostname) || this.#passed.has(hostname)) return;
    await this.addressesOf(hostname).catch((error) => {
      // A proxy, or the user's own fetcher, may know a name that this machine does not.
      if (error instanceof FetchFailure || this.#options.refusePrivate) throw error;
    });
    this.#passed.set(hostname, true);
  }

  /** A private seed is open to the crawl, but not to the scripts of a public page. */
  async checkAsker(asker: string, hostname: string): Promise<void> {
    if (this.#allowsAll() || asker === hostname) return;
    const isPrivate = async (name: string): Promise<boolean> =>
      this.#seedOf(name) !== undefined && this.#isOfPrivateSeed(name, await this.#resolve(name));
    if ((await isPrivate(hostname)) && !(await isPrivate(asker))) throw refusalOf(hostname);
  }

  async addressesOf(hostname: string): Promise<LookupAddress[]> {
    const found = await this.#resolve(hostname);
    if (this.#allowsAll() || (await this.#isOfPrivateSeed(hostname, found))) return found;
    const allowed = found.filter(isPublic);
    if (allowed.length > 0) return allowed;
    throw refusalOf(hostname);
  }

  async #isOfPrivateSeed(hostname: string, found: LookupAddress[]): Promise<boolean> {
    const seed = this.#seedOf(hostname);
    if (seed === undefined) return false;
    if (!this.#isPrivateSeed.has(seed)) {
      const own = seed === hostname ? found : await this.#resolve(seed);
      this.#isPrivateSeed.set(seed, !own.some(isPublic));
    }
    return this.#isPrivateSeed.get(seed) === true;
  }

  #seedOf(hostname: string): string | undefined {
    const names = [hostname, `www.${hostname}`, hostname.replace(/^www\./, '')];
    return names.find((name) => this.#trusted.has(name));
  }

  async #resolve(hostname: string): Promise<LookupAddress[]> {
    const name = hostname.replace(/^\[|\]$/g, '');
    if (isIP(name) !== 0) return [{ address: name, family: isIP(name) }];
    const { lookup = dns.lookup as LookupFunction } = this.#options;
    return new Promise((resolve, reject) =>
      lookup(name, { all: true }, (error, found) =>
        error ? reject(error) : resolve(found as LookupAddress[]),
      ),
    );
  }

  #allowsAll(): boolean {
    return !!this.#options.allowPrivate && !this.#options.refusePrivate;
  }
}

function refusalOf(hostname: string): FetchFailure {
  return new FetchFailure('private-address', `${hostname} is not a public address`);
}

function isPublic({ address }: LookupAddress): boolean {
  return !isPrivateAddress(address);
}
