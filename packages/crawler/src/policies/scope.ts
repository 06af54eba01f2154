import { unescape as percentDecode } from 'node:querystring';
import type { Explanation } from '../frontier/outcome.js';
import type { Settings } from '../options.js';
import { matchesWildcards, normalizeEscapes } from './url-key.js';

/** Which URLs belong to a crawl. */
export class Scope {
  readonly #settings: Settings;
  readonly #siteOf: (hostname: string) => string;
  readonly #areas: Set<string>;

  /** `siteOf` gives a host's registered domain, which only the scope `domain` needs. */
  constructor(seeds: readonly URL[], settings: Settings, siteOf: (hostname: string) => string) {
    this.#settings = settings;
    this.#siteOf = siteOf;
    this.#areas = new Set(seeds.map((seed) => this.#areaAround(seed)));
  }

  /** `root` is where a seed redirected to, which counts as a seed for all found from there. */
  contains(url: URL, root?: string): boolean {
    const areas = this.#areasHolding(url);
    if (areas.some((area) => this.#areas.has(area))) return true;
    return root !== undefined && areas.includes(this.#areaAround(new URL(root)));
  }

  /** Why a URL is left out, or null if it is not. */
  refusal(url: URL, depth: number, root?: string): Explanation | null {
    const { include, exclude } = this.#settings;
    if (!this.contains(url, root)) return { reason: 'out-of-scope' };
    const excluding = exclude.find((pattern) => matches(pattern, url));
    if (excluding !== undefined) return { reason: 'excluded', detail: `matches ${excluding}` };
    if (include.length > 0 && !include.some((pattern) => matches(pattern, url))) {
      return { reason: 'excluded', detail: 'matches no include pattern' };
    }
    return depth > this.#settings.depth ? { reason: 'too-deep' } : null;
  }

  #areaAround({ host, hostname, pathname }: URL): string {
    const { scope } = this.#settings;
    if (scope === 'any') return '';
    if (scope === 'domain') return this.#siteOf(hostname);
    // `/docs/index.html` stands for its folder, and `/docs` for the folder of that name.
    if (scope === 'host') return host;
    return host + normalizeEscapes(pathname).replace(/\/(?:[^/]*\.[a-z]\w*)?$/i, '');
  }

  #areasHolding(url: URL): string[] {
    if (this.#settings.scope !== 'prefix') return [this.#areaAround(url)];
    const path = url.host + normalizeEscapes(url.pathname);
    return Array.from(path.matchAll(/\/|$/g), ({ index }) => path.slice(0, index));
  }
}

/** A pattern with `*` must cover the whole URL or its whole path. One without may match any part. */
function matches(pattern: string, { href, origin }: URL): boolean {
  const glob = pattern.includes('*') ? pattern : `*${pattern}*`;
  return [href, href.slice(origin.length)].some(
    (text) => matchesWildcards(glob, text) || matchesWildcards(glob, percentDecode(text)),
  );
}
