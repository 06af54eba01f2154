import { hash } from 'node:crypto';

/** A short name for a page's site: the host of a URL, or the folder of a file. */
export function siteOf(id: string): string | null {
  const [site] = /^https?:\/\/[^/?#]+|^.*[/\\]/is.exec(id) ?? [];
  return site === undefined ? null : hash('sha256', site, 'base64url').slice(0, 12);
}
