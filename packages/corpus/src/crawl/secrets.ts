import { type CrawlSettings, identify, publicHeaders, withoutPassword } from '@weblode/crawler';
import { CorpusError } from '../errors.js';

/** The parts of a crawl that may hold a secret. */
export interface Credentials extends Pick<CrawlSettings, 'headers' | 'session'> {
  readonly seeds: readonly string[];
  /** For encrypted files. */
  readonly password?: string;
}

/** What may be stored of them, and in `withheld` the name of each secret that was taken out. */
export function withholdSecrets({ seeds, headers, password, session }: Credentials): {
  seeds: string[];
  headers: Credentials['headers'];
  withheld: string[];
} {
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
