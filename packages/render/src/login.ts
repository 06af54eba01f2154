import { randomUUID } from 'node:crypto';
import { access, constants, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify, readSession, type Session, sessionFor } from '@weblode/crawler';
import type { BrowserContext } from 'playwright-core';
import { launch } from './browser/launch.js';
import { RenderError } from './errors.js';

export interface LoginOptions {
  /** Called once the page is open. When its promise resolves, or the window closes, the person is done. */
  readonly untilDone?: () => Promise<unknown>;
  /** An abort closes the window, and saves nothing. */
  readonly signal?: AbortSignal;
}

type Origins = Map<string, NonNullable<Session['origins']>[number]>;

const LOOK_EVERY = 250;
const READ_STORAGE = `({
  origin: location.origin,
  localStorage: Object.entries(localStorage).map(([name, value]) => ({ name, value })),
})`;

/**
 * Opens a window for a person to sign in, and saves the session as Playwright's storage state, in
 * a file that only its owner can read. The window is an ordinary one, with the machine's network.
 *
 * @throws {RenderError} `no-browser`; `not-signed-in` if the site set nothing.
 * @throws {CrawlError} `invalid-url`; `invalid-session` if the file is there and holds something else.
 */
export async function logIn(
  address: string,
  file: string,
  { untilDone, signal }: LoginOptions = {},
): Promise<Session> {
  const { url } = identify(address);
  // Found out before the person goes to any trouble.
  await access(dirname(file), constants.W_OK);
  if ((await stat(file).catch(() => null))?.size) await readSession(file);
  const browser = await launch({ headless: false });
  try {
    const context = await browser.newContext({ viewport: null, acceptDownloads: false });
    const page = await context.newPage();
    await page.goto(url, { waitUntil: 'commit', timeout: 0 }).catch((cause: Error) => {
      const fault = /net::\w+/.exec(cause.message)?.[0] ?? 'the window was closed';
      throw new RenderError('not-signed-in', `${url} did not open: ${fault}.`, { cause });
    });
    const session = await watch(context, untilDone?.(), signal);
    const { cookies, origins } = await sessionFor(session, [new URL(url)]);
    if (cookies.length === 0 && !origins?.length) {
      throw new RenderError('not-signed-in', `${url} set no cookie, so nothing was saved.`);
    }
    await savePrivately(file, JSON.stringify(session, null, 2));
    return session;
  } finally {
    await browser.close();
  }
}

/** A browser may end with its last window, so the session is read for as long as it is open. */
async function watch(
  context: BrowserContext,
  done: Promise<unknown> | undefined,
  signal: AbortSignal | undefined,
): Promise<Session> {
  const origins: Origins = new Map();
  let cookies: Session['cookies'] = [];
  let isDone = false;
  const finish = (): void => {
    isDone = true;
  };
  done?.then(finish, finish);
  for (let isLast = false; !isLast; ) {
    await sleep(LOOK_EVERY, undefined, { signal });
    isLast = isDone || context.pages().length === 0;
    cookies = await context.cookies().catch(() => cookies);
    for (const page of context.pages()) {
      const kept = await page.evaluate<ReturnType<Origins['get']>>(READ_STORAGE).catch(() => null);
      if (kept) origins.set(kept.origin, kept);
    }
  }
  return { cookies, origins: [...origins.values()].filter((it) => it.localStorage.length > 0) };
}

/** A new file takes the old one's place, since the old one may be open to others. */
async function savePrivately(file: string, text: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, text, { mode: 0o600, flag: 'wx' });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
