import type { Gateway } from '@weblode/crawler';
import { RenderError } from '../errors.js';
import { call, HAS_MATCH } from './scripts.js';
import type { Traffic } from './traffic.js';

export interface Patience {
  /** A CSS selector: the page is not read until something matches, or its time is nearly up. */
  readonly waitFor?: string;
  /** How many times to scroll to the end of a page that keeps growing. Default 20. */
  readonly scrolls?: number;
}

export interface Watched {
  readonly traffic: Traffic;
  readonly gateway: Gateway;
  /** Milliseconds since the page was opened, less those spent waiting for a host's pace. */
  elapsed(): number;
  evaluate(expression: string): Promise<unknown>;
}

/** A page that never rests is read after this long, if it has anything to read. */
const LONGEST_UNREST = 10_000;
/** The rest of the time limit is kept for reading the page. */
const SHARE_FOR_WAITING = 0.8;
const IS_BLANK = '(document.body?.innerText.length ?? 0) < 200';

/**
 * Waits until a page has done what it will, and scrolls it. Says what it gave up on, if anything.
 *
 * @throws {RenderError} `invalid-option` for a selector that is not valid.
 */
export async function settle(
  page: Watched,
  { waitFor, scrolls = 20 }: Patience,
): Promise<'answer' | 'selector' | 'scrolling' | null> {
  const hasTime = (): boolean =>
    !page.traffic.forwardsTo && page.elapsed() < SHARE_FOR_WAITING * page.gateway.timeout;
  await quiet(page, hasTime);
  while (waitFor !== undefined && hasTime() && !(await matches(page, waitFor))) {
    await quiet(page, hasTime);
  }
  if (page.traffic.forwardsTo) return null;
  if (!hasTime() && (await isAwaitingContent(page))) return 'answer';
  if (waitFor !== undefined) {
    if (!(await matches(page, waitFor))) return 'selector';
    await quiet(page, hasTime);
  }
  let done = 0;
  let hasEnded = false;
  for (; done < scrolls && hasTime() && !hasEnded; done++) {
    hasEnded = !(await page.evaluate('__weblode.scroll()'));
    if (!hasEnded) await quiet(page, hasTime);
  }
  if (done > 1 || !hasEnded) await page.evaluate('__weblode.gatherRows()');
  return hasEnded || done <= 1 ? null : 'scrolling';
}

async function isAwaitingContent({ traffic, evaluate }: Watched): Promise<unknown> {
  return traffic.open > 0 && evaluate(IS_BLANK);
}

async function quiet(page: Watched, hasTime: () => boolean): Promise<void> {
  const { traffic } = page;
  const until = page.elapsed() + LONGEST_UNREST;
  let hasNews = false;
  while (hasTime()) {
    const { events } = traffic;
    const isQuiet = await page.evaluate(`__weblode.isQuiet(${hasNews})`);
    hasNews = traffic.events !== events;
    if (isQuiet && !hasNews && traffic.open === 0) return;
    if (page.elapsed() > until && !(await isAwaitingContent(page))) return;
  }
}

async function matches(page: Watched, selector: string): Promise<unknown> {
  const found = await page.evaluate(call(HAS_MATCH, selector));
  if (found === null) throw new RenderError('invalid-option', `${selector} is not a CSS selector.`);
  return found;
}
