import type { Session } from '@weblode/crawler';
import type { JobContext } from './job.js';
import { choice, integer, local, text } from './options.js';

const needs = 'render';

/** For sites that need a browser or a login. */
export const browsing = {
  render: choice(['auto', 'always'], "Run pages' scripts in your browser: where needed, or always"),
  waitFor: { ...text('SELECTOR', 'With --render: wait until this CSS selector matches'), needs },
  scrolls: {
    ...integer('N', 'With --render: scroll a growing page this many times (default: 20)'),
    needs,
  },
  cookies: local(
    text('FILE', 'Send the cookies of this cookies.txt, or file from `weblode login`'),
  ),
};

/** Reads a cookies file, and warns if it has nothing for these addresses. */
export async function sessionOf(
  file: string | undefined,
  addresses: readonly string[],
  context: Pick<JobContext, 'warn'>,
): Promise<Session | undefined> {
  if (file === undefined) return undefined;
  const { identify, readSession, sessionFor } = await import('@weblode/crawler');
  const sites = addresses.map((address) => new URL(identify(address).url));
  const session = await sessionFor(await readSession(file), sites);
  if (sites.length > 0 && session.cookies.length === 0 && !session.origins?.length) {
    context.warn(`${file} has no cookie for ${sites[0].hostname}, or only ones that have expired.`);
  }
  return session;
}
