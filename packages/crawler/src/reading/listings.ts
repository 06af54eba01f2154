// Files that list URLs: sitemaps (sitemaps.org), RSS and Atom feeds, and m3u and pls playlists.
import { type CrawlResponse, typeOf } from '../http/fetcher.js';
import { unzipWhole } from '../http/gzip.js';
import { isPlaylist } from '../policies/media.js';
import { type FoundLink, startOf, textOf } from './reader.js';

/** The protocol's own limit. */
const LARGEST_SITEMAP = 50 * 1024 * 1024;
const FEED_START = /^(?:[^<]|<[?!])*<(?:rss|feed|rdf:RDF)[\s>]/;

/** The entries of a feed or a playlist; nothing for any other file. */
export async function listedLinks(response: CrawlResponse): Promise<FoundLink[]> {
  if (FEED_START.test(startOf(response.body))) return xmlLinks(response);
  if (!isPlaylist(new URL(response.url), typeOf(response.headers))) return [];
  const text = textOf(response, false);
  const entries = /^\s*\[playlist\]/i.test(text) ? /^File\d+=(.+)/gim : /^([^#\s<].*)/gm;
  return resolved(
    Array.from(text.matchAll(entries), ([, url]) => ({ url, element: 'audio' })),
    response,
  );
}

/** A sitemap's pages, and as `sitemap` elements an index's sitemaps. It may be gzipped, or a feed. */
export async function sitemapLinks(packed: CrawlResponse): Promise<FoundLink[]> {
  const isGzip = packed.body[0] === 0x1f && packed.body[1] === 0x8b;
  const body = isGzip ? unzipWhole(packed.body, { maxOutputLength: LARGEST_SITEMAP }) : packed.body;
  const response = { ...packed, body };
  if (startOf(body).includes('<')) return xmlLinks(response);
  const lines = textOf(response, false).match(/^https?:\/\/\S+/gim) ?? [];
  return lines.map((url) => ({ url, element: 'a' }));
}

async function xmlLinks(response: CrawlResponse): Promise<FoundLink[]> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  const links: FoundLink[] = [];
  const open: string[] = [];
  let text = '';
  let title = '';
  // Real feeds are seldom well-formed, and the parser carries on after a fault.
  parser.on('error', () => {});
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('opentag', ({ name, attributes }) => {
    const local = localName(name);
    const { href, url, rel = 'alternate', type } = attributes as Record<string, string>;
    if (local === 'item' || local === 'entry') title = '';
    if ((local === 'enclosure' || rel === 'enclosure') && (url ?? href)) {
      links.push({ url: url ?? href, element: 'enclosure', type, anchor: title });
    } else if (local === 'link' && href && (rel === 'alternate' || rel === 'next')) {
      links.push({ url: href, element: 'a', type, anchor: title });
    }
    open.push(local);
    text = '';
  });
  parser.on('closetag', () => {
    const [name, parent] = [open.pop(), open.at(-1)];
    if (name === 'title') title = text.trim();
    const isPage = (name === 'loc' && parent === 'url') || (name === 'link' && parent === 'item');
    if (isPage) links.push({ url: text, element: 'a', anchor: title });
    if (name === 'loc' && parent === 'sitemap') links.push({ url: text, element: 'sitemap' });
  });
  parser.write(escapeStrayAmpersands(textOf(response, true))).close();
  return resolved(links, response);
}

/** Left alone, the `&` of an unescaped query would swallow all up to the next semicolon. */
function escapeStrayAmpersands(xml: string): string {
  return xml.replace(/<!\[CDATA\[.*?(?:\]\]>|$)|&(?!#?\w+;)/gs, (found) =>
    found === '&' ? '&amp;' : found,
  );
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function resolved(links: FoundLink[], base: CrawlResponse): FoundLink[] {
  return links.flatMap((link) => {
    const url = link.url.trim() && URL.parse(link.url, base.url)?.href;
    return url ? [{ ...link, url }] : [];
  });
}
