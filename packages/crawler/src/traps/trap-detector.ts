// A trap is told from a long honest list by what its pages say. Take away the counter, date or
// session id that its URLs vary, and each page of a trap is an echo of the one before: the same
// words and the same links. A page of an honest list has words or links of its own.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { CrawlRequest, Trail } from '../frontier/frontier.js';
import type { Reading } from '../reading/reader.js';
import { seriesOf } from './series.js';
import {
  familyOf,
  isFarInFuture,
  looksDated,
  pathAndQuery,
  tokensIn,
  withoutTokens,
} from './url-shape.js';

export interface Verdict {
  /** Why a link of the page leads further into a trap, or null. */
  trapAt(url: string): string | null;
  /** What a link of the page should carry, so that a run is counted across restarts and machines. */
  echoFor(url: string): Trail['echo'];
}

const INNOCENT: Verdict = { trapAt: () => null, echoFor: () => undefined };

export class TrapDetector {
  /** By signature, the pages seen since one of them last led to something new. */
  readonly #totals = new LRUCache<string, number>({ max: 20_000 });

  judge({ url, trail }: CrawlRequest, { text, links }: Reading<unknown>): Verdict {
    if (!/[\d?]/.test(pathAndQuery(url))) return INNOCENT;
    const [family, dated, tokened] = [familyOf(url), looksDated(url), hasToken(url)];
    const inSeries = (link: string): boolean =>
      familyOf(link) === family || (dated && looksDated(link));
    const others = links.map((link) => link.url).filter((link) => !inSeries(link));
    if (others.length === links.length && !tokened && !trail.echo) return INNOCENT;

    const { patience, essence } = seriesOf(url, text);
    const summary = [family, essence, ...new Set(others.map(withoutTokens))].join('\n');
    const signature = hash('sha1', summary, 'base64url').slice(0, 12);
    const { run, total } = this.#count(signature, trail.echo);
    const continues = (link: string): boolean => inSeries(link) || (tokened && hasToken(link));
    const isCut = (link: string): boolean => {
      const most =
        patience.branches && familyOf(link) !== family ? patience.branches : patience.total;
      return (run > patience.run || total > most) && continues(link);
    };
    return {
      trapAt(link: string): string | null {
        if (isCut(link)) return patience.detail;
        return dated && isFarInFuture(link) ? 'a calendar far in the future' : null;
      },
      echoFor: (link) => (continues(link) ? [signature, run] : undefined),
    };
  }

  #count(signature: string, echo: Trail['echo']): { run: number; total: number } {
    const before = echo?.[0] === signature ? echo[1] : 0;
    const total = (this.#totals.get(signature) ?? before) + 1;
    // An archive's months may all look alike, and still lead to days that do not.
    if (echo && this.#totals.get(signature) === undefined && before === 0)
      this.#totals.set(echo[0], 0);
    this.#totals.set(signature, total);
    return { run: Math.min(before + 1, total), total };
  }
}

function hasToken(url: string): boolean {
  return tokensIn(pathAndQuery(url)).length > 0;
}
