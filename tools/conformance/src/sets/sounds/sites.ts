import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { createHttpFetcher, type Fetcher } from '@weblode/crawler';
import { serveFolder } from '@weblode/test-support/server';
import { dataPath, readData, readJsonLines } from '../../data.js';

export interface Reference {
  distinctSoundUrls: number;
  bfsFetchesTo50: number;
  bfsFetchesTo90: number;
}

export interface Site extends Reference {
  site: string;
  file: string;
  startPage: string;
  ownHosts: string[];
  /** The same figures with the site's feed hidden. */
  htmlOnly?: Reference;
}

export interface ServedSite extends AsyncDisposable {
  readonly seed: string;
  /** A scratch folder that goes with the site. */
  readonly scratch: string;
  /** Reaches the site and nothing else, since its pages link to real hosts. */
  readonly fetcher: Fetcher;
  /** Every sound URL of the site, as `soundKeyOf` gives it. */
  readonly sounds: ReadonlySet<string>;
  soundKeyOf(url: string): string;
}

const FEED = /^\s*(?:<[?!][^>]*>\s*)*<(?:rss|feed)\b/;

export function readSites(): Site[] {
  return JSON.parse(readData('sound-sites', 'sites.json').toString());
}

export async function serveSite(site: Site, { hideFeeds = false } = {}): Promise<ServedSite> {
  const scratch = mkdtempSync(join(tmpdir(), 'weblode-sounds-'));
  execFileSync('tar', ['-xzf', dataPath('sound-sites', site.file), '-C', scratch]);
  const root = join(scratch, site.site);
  const { origin, close } = await serveFolder(root);
  if (site.ownHosts.length > 0) adaptPages(root, site.ownHosts, origin, hideFeeds);

  const soundKeyOf = (url: string): string => {
    const { origin: home, host, pathname, search } = new URL(url, origin);
    const isOwn = home === origin || site.ownHosts.includes(host);
    return (isOwn ? '' : home) + percentDecode(pathname) + search;
  };
  const listed = readJsonLines<{ site: string; url: string }>('sound-sites', 'sound-urls.jsonl');
  const http = createHttpFetcher();
  return {
    ...{ seed: origin + site.startPage, scratch, soundKeyOf },
    sounds: new Set(
      listed.filter((row) => row.site === site.site).map(({ url }) => soundKeyOf(url)),
    ),
    fetcher: (request) =>
      new URL(request.url).origin === origin
        ? http(request)
        : Promise.reject(new Error(`${request.url} is not on the site.`)),
    async [Symbol.asyncDispose](): Promise<void> {
      await close();
      rmSync(scratch, { recursive: true });
    },
  };
}

/** Points links to the site's own hosts at the server, and deletes feeds if asked. */
function adaptPages(root: string, hosts: string[], origin: string, hideFeeds: boolean): void {
  const names = hosts.join('|').replaceAll('.', '\\.');
  const ownAddress = new RegExp(`(?<=["'>])(?:https?:)?//(?:${names})`, 'g');
  for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(?:html|xml)$/.test(file)) continue;
    const path = join(root, file);
    const page = readFileSync(path, 'latin1');
    if (hideFeeds && FEED.test(page)) rmSync(path);
    else writeFileSync(path, page.replace(ownAddress, origin), 'latin1');
  }
}
