import { hash } from 'node:crypto';
import { words } from '@weblode/text';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { type Frontier, LAST, type Lease } from '../frontier/frontier.js';
import type { Explanation } from '../frontier/outcome.js';
import {
  hasSignedOut,
  leadsToSignIn,
  mayStandIn,
  offersSignIn,
  type PageText,
  standInFor,
} from '../policies/sign-in.js';
import type { Discoverer } from './discoverer.js';
import { ended, type Step } from './step.js';

/** So many stored pages in a row with one answer, and it is believed without a second look. */
const CLEAR_PATTERN = 10;
/** So many in a row that are closed to us, and the site's other URLs are not requested. */
const BREAKING_POINT = 5;
const LARGEST_GROUP = 50;
const RETURN_PARAMETER = /next|return|redir|continue|back|came_?from|^(?:from|goto|state|nonce)$/i;
const ADDRESS_OR_TOKEN = /^(?:\/|https?:|(?=.*\d)[\w+/=.-]{16,}$)/;

export interface GuardParts {
  readonly frontier: Pick<Frontier, 'readNote' | 'writeNote' | 'countIntact'>;
  readonly discoverer: Discoverer;
  readonly storedPage?: (url: string) => Promise<PageText | null>;
  readonly holdsSession: boolean;
}

/** The stored pages that have given one answer. It is a note, so all workers and runs share it. */
interface Group {
  pages: string[];
  /** The answer is known to be a request to sign in. */
  signIn?: true;
}

/** Counts of a site's stored pages in this process: those still there, and those since the last. */
interface Site {
  intact: number;
  missed: number;
  closed: number;
  counted?: Promise<number>;
}

/**
 * Keeps stored pages from being replaced or withdrawn by what a site shows once a session has
 * ended. An answer that may be either goes to the back of the queue, and is judged on a second
 * look, when the other pages have given theirs. Each method gives null to let an answer through.
 */
export class PageGuard {
  readonly #parts: GuardParts;
  readonly #sites = new LRUCache<string, Site>({ max: 10_000 });
  readonly #inTurn = pLimit(1);

  constructor(parts: GuardParts) {
    this.#parts = parts;
  }

  /** Why the URL's site is not worth a request now, or null. */
  verdictOn(lease: Lease): Explanation | null {
    const { missed, closed, intact } = this.#siteOf(lease);
    const hasEnded = closed > 0 && missed >= BREAKING_POINT && missed > intact;
    return hasEnded ? { reason: 'signed-out', detail: 'not tried' } : null;
  }

  foundIntact(lease: Lease): void {
    const site = this.#siteOf(lease);
    if (lease.version) Object.assign(site, { intact: site.intact + 1, missed: 0, closed: 0 });
  }

  async refusal(lease: Lease, status: number): Promise<Step<never> | null> {
    if (!lease.version) return null;
    if (status === 401) return this.#keep(lease, 'answers 401');
    return status === 403 ? this.#doubt(lease, `${lease.request.host} answers 403`) : null;
  }

  async redirect(lease: Lease, target: URL, isPermanent: boolean): Promise<Step<never> | null> {
    const { request, version } = lease;
    const from = new URL(request.url);
    const place = placeOf(target, isPermanent);
    const answer = `leads to ${place}`;
    if (leadsToSignIn(from, target, isPermanent)) return this.#signIn(lease, answer);
    if (!version || (isPermanent && nameOf(from) === nameOf(target))) return null;
    const there = await this.#parts.storedPage?.(place);
    if (there && (await this.#compare(request.url, there)) === 'sign-in') {
      return this.#keep(lease, answer);
    }
    const step = await this.#doubt(lease, answer, isPermanent);
    if (!step || !('retry' in step)) return step;
    // The target is read meanwhile: it may ask for a password, or set a cookie and lead back.
    const trail = { ...request.trail, replaces: { url: request.url, answer } };
    const links = this.#parts.discoverer.redirect({ ...request, trail }, target);
    return { retry: { ...step.retry, links } };
  }

  async page(lease: Lease, page: PageText): Promise<Step<never> | null> {
    const { request, version } = lease;
    const former = version ? request.url : request.trail.replaces?.url;
    const kind = former && (await this.#compare(former, page));
    if (kind === 'sign-in') return this.#signIn(lease, 'shows a sign-in page');
    if (!kind || !version) return null;
    if (kind === 'placeholder') return ended('failed', { reason: 'placeholder' });
    // Such a page may hold a number of its own, or repeat the address that was asked for.
    const own = new Set(words(request.url));
    const said = words(page.text).filter((word) => !own.has(word) && !/\d/.test(word));
    const digest = hash('sha256', `${request.host} ${said.join(' ')}`).slice(0, 8);
    return this.#doubt(lease, `has the same text as other pages (${digest})`);
  }

  async #compare(url: string, page: PageText): Promise<ReturnType<typeof standInFor>> {
    const { holdsSession, storedPage } = this.#parts;
    const isSuspect = mayStandIn(page) || (holdsSession && offersSignIn(page));
    const before = isSuspect && (await storedPage?.(url));
    if (!before) return null;
    return holdsSession && hasSignedOut(before, page) ? 'sign-in' : standInFor(before, page);
  }

  /** For a stored page, or for a URL that one has led to. */
  async #signIn(lease: Lease, answer: string): Promise<Step<never> | null> {
    if (lease.version) return this.#keep(lease, answer);
    const { replaces } = lease.request.trail;
    if (!replaces) return null;
    await this.#note(replaces.answer, (group) => ({ ...group, signIn: true }));
    return ended('skipped', { reason: 'sign-in' });
  }

  async #doubt(lease: Lease, answer: string, isPermanent = false): Promise<Step<never> | null> {
    const { key, priority } = lease.request;
    const site = this.#siteOf(lease);
    const others = ({ pages }: Group): string[] => pages.filter((page) => page !== key);
    const { pages, signIn } = await this.#note(answer, (group) => ({
      ...group,
      pages: [key, ...others(group)].slice(0, LARGEST_GROUP),
    }));
    if (signIn) return this.#keep(lease, answer);
    if (priority <= LAST && pages.length > 1) {
      // Other workers, or an earlier run, may have checked the rest of the site.
      site.counted ??= this.#parts.frontier.countIntact?.(lease.request.host);
      site.intact = Math.max(site.intact, (await site.counted) ?? 0);
    }
    // Pages that were merged for good also lead to one place, but leave some of the site standing.
    const isPattern =
      pages.length > 1 &&
      (isPermanent
        ? site.intact === 0
        : pages.length > Math.min(site.intact, this.#parts.holdsSession ? 2 : LARGEST_GROUP - 1));
    if (priority > LAST) {
      const isClear = !isPermanent && Math.min(++site.missed, pages.length) >= CLEAR_PATTERN;
      return isPattern && isClear ? this.#keep(lease, answer) : { retry: { last: true } };
    }
    if (isPattern || site.closed > 1) return this.#keep(lease, answer);
    await this.#note(answer, (group) => ({ ...group, pages: others(group) }));
    return null;
  }

  #keep(lease: Lease, detail: string): Step<never> {
    const site = this.#siteOf(lease);
    site.missed++;
    site.closed++;
    return ended('failed', { reason: 'signed-out', detail });
  }

  /** One change at a time, so that none in this process is lost. */
  #note(answer: string, change: (group: Group) => Group): Promise<Group> {
    const { frontier } = this.#parts;
    const name = `answer ${hash('sha256', answer)}`;
    return this.#inTurn(async () => {
      const group = change(JSON.parse((await frontier.readNote(name)) ?? '{"pages":[]}'));
      await frontier.writeNote(name, JSON.stringify(group));
      return group;
    });
  }

  #siteOf({ request: { host } }: Lease): Site {
    const site = this.#sites.get(host) ?? { intact: 0, missed: 0, closed: 0 };
    this.#sites.set(host, site);
    return site;
  }
}

/** A redirect's target, without the parameters that only say where to come back to. */
function placeOf(target: URL, isPermanent: boolean): string {
  const kept = [...target.searchParams].filter(
    ([name, value]) =>
      !RETURN_PARAMETER.test(name) && (isPermanent || !ADDRESS_OR_TOKEN.test(value)),
  );
  return target.origin + target.pathname + (kept.length > 0 ? `?${new URLSearchParams(kept)}` : '');
}

/** What a page keeps when it moves to another folder, host or file extension. */
function nameOf({ pathname }: URL): string {
  return pathname.replace(/(?:\/|\.\w+)$/, '').replace(/.*\//, '');
}
