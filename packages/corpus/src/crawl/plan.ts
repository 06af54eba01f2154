import { hash } from 'node:crypto';
import { type CrawlSettings, identify, publicHeaders, withoutPassword } from '@weblode/crawler';
import type { RenderOptions } from '@weblode/render';
import { Focus } from '@weblode/sound-links';
import { readCrawlNote, writeCrawlNote } from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';

export interface PlanSettings extends CrawlSettings, Pick<RenderOptions, 'waitFor' | 'scrolls'> {
  /** Run the scripts of every page in a browser, or of those that need it. */
  readonly render?: 'always' | 'auto';
  /** Given to every document stored. */
  readonly label?: string;
  /** `sound`, or the words of a topic: fetch first the links most likely to lead there. */
  readonly focus?: string;
  /** Read the text in images and scanned pages. */
  readonly ocr?: boolean;
}

/** All that a process needs to work on a crawl. It is plain JSON. */
export interface CrawlPlan {
  readonly format: typeof PLAN_FORMAT;
  /** Made from the seeds alone, so that the same seeds carry on the same crawl. */
  readonly id: string;
  readonly seeds: readonly string[];
  readonly settings: PlanSettings;
  readonly startedAt: number;
  /** In a stored plan, the secrets that were taken out of it, by name. */
  readonly withheld?: readonly string[];
}

const PLAN_FORMAT = 1;

/** @throws {CrawlError} `invalid-url` */
export function planCrawl(seeds: readonly string[], options: PlanSettings): CrawlPlan {
  if (seeds.length === 0)
    throw new CorpusError('invalid-option', 'Give at least one URL to crawl.');
  const { depth, scope, include, exclude, sitemaps, delay, perHost, concurrency, timeout } =
    options;
  const { maxBytes, retries, userAgent, headers, refusePrivate, media, label, focus, ocr } =
    options;
  const { allowPrivate, session, render, waitFor, scrolls } = options;
  const keys = new Set(seeds.map((seed) => identify(seed).key));
  return {
    format: PLAN_FORMAT,
    id: hash('sha256', [...keys].sort().join('\n')).slice(0, 12),
    seeds,
    settings: {
      depth,
      scope,
      include,
      exclude,
      sitemaps,
      delay,
      perHost,
      concurrency,
      timeout,
      maxBytes,
      retries,
      userAgent,
      headers,
      refusePrivate,
      media,
      label,
      focus,
      ocr,
      allowPrivate,
      session,
      render,
      waitFor,
      scrolls,
    },
    startedAt: Date.now(),
  };
}

/** @throws {SoundLinksError} `invalid-option` if the focus has no word to look for. */
export function focusOf({ focus }: PlanSettings): Focus | undefined {
  return focus === undefined ? undefined : new Focus(focus);
}

/** The parts of a crawl that may hold a secret. */
export interface Credentials extends Pick<CrawlSettings, 'headers' | 'session'> {
  readonly seeds: readonly string[];
  /** For encrypted files. */
  readonly password?: string;
}

/** What may be stored of them, and the name of each secret that was taken out. */
type Withheld = Pick<Credentials, 'headers'> & { seeds: string[]; withheld: string[] };

export function withholdSecrets({ seeds, headers, password, session }: Credentials): Withheld {
  const kept = headers && publicHeaders(headers);
  const passwords = seeds
    .filter((seed) => withoutPassword(seed) !== seed)
    .map((seed) => `the password for ${identify(seed).host}`);
  const others = Object.keys(headers ?? {})
    .filter((name) => !(name in (kept ?? {})))
    .map((name) => `the ${name.toLowerCase()} header`);
  if (password !== undefined) others.push('the password for encrypted files');
  if (session) others.push('its cookies');
  const withheld = [...new Set([...passwords, ...others])];
  return { seeds: seeds.map(withoutPassword), headers: kept, withheld };
}

/** @throws {CorpusError} `secret-needed`, unless all that was withheld is given again. */
export function requireSecrets(
  { id, withheld = [] }: { id: string; withheld?: readonly string[] },
  given: Credentials = { seeds: [] },
): void {
  const held = withholdSecrets(given).withheld;
  const missing = withheld.filter((name) => !held.includes(name));
  if (missing.length === 0) return;
  throw new CorpusError(
    'secret-needed',
    `Crawl ${id} needs ${missing.join(' and ')}, and secrets are never stored. Start it again with the same seeds and secrets, and it will carry on.`,
  );
}

/** Stores a plan for other machines to read, less its secrets. */
export function sharePlan(corpus: Corpus, plan: CrawlPlan, password?: string): Promise<void> {
  const { headers, ...safe } = withholdSecrets({ ...plan.settings, seeds: plan.seeds, password });
  const shared = { ...plan, ...safe, settings: { ...plan.settings, headers, session: undefined } };
  return writeCrawlNote(corpus.store, `${plan.id} plan`, JSON.stringify(shared));
}

/** @throws {CorpusError} `not-found` if none was shared, or `newer-format`. */
export async function readPlan(corpus: Corpus, id: string): Promise<CrawlPlan> {
  const note = await readCrawlNote(corpus.store, `${id} plan`);
  if (note === null) throw new CorpusError('not-found', `${corpus.location} has no crawl ${id}.`);
  return readable(JSON.parse(note), PLAN_FORMAT);
}

/** @throws {CorpusError} `newer-format` */
export function readable<Crawl extends { id: string; format: number }>(
  crawl: Crawl,
  most: number,
): Crawl {
  if (crawl.format <= most) return crawl;
  const message = `Crawl ${crawl.id} was started by a later release. Upgrade Weblode to work on it.`;
  throw new CorpusError('newer-format', message);
}
