// Files that list URLs: sitemaps (sitemaps.org), RSS and Atom feeds, and m3u and pls playlists.

import { Readable } from 'node:stream';
import { decompress } from '../http/decompress.js';
import { type CrawlResponse, typeOf } from '../http/fetcher.js';
import { LARGEST_SITEMAP } from '../options.js';
import { isPlaylist } from '../policies/media.js';
import { decode, type FoundLink, startOf } from './reader.js';

const FEED_START = /^(?:[^<]|<[?!])*<(?:rss|feed|rdf:RDF)[\s>]/;

/** The entries of a feed or a playlist; nothing for any other file. */
export async function listedLinks(response: CrawlResponse): Promise<FoundLink[]> {
  if (FEED_START.test(startOf(response.body))) return xmlLinks(response);
  if (!isPlaylist(new URL(response.url), typeOf(response.headers))) return [];
  const text = decode(response, false).text;
  const entries = /^\s*\[playlist\]/i.test(text) ? /^File\d+=(.+)/gim : /^([^#\s<].*)/gm;
  const links = Array.from(text.matchAll(entries), ([, url]) => ({ url, element: 'audio' }));
  return resolved(links, response);
}

/** A sitemap's pages, and as `sitemap` elements an index's sitemaps. It may be gzipped, or a feed. */
export async function sitemapLinks(packed: CrawlResponse): Promise<FoundLink[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of decompress(Readable.from([packed.body]), 'gzip')) {
    size += chunk.length;
    if (size > LARGEST_SITEMAP) throw new Error('it unpacks to more than 50 MiB');
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  const response = { ...packed, body };
  if (startOf(body).includes('<')) return xmlLinks(response);
  const lines = decode(response, false).text.match(/^https?:\/\/\S+/gim) ?? [];
  return lines.map((url) => ({ url, element: 'a' }));
}

async function xmlLinks(response: CrawlResponse): Promise<FoundLink[]> {
  // Real feeds are seldom well-formed, and this parser forgives that.
  const { DomUtils, parseDocument } = await import('htmlparser2');
  const { children } = parseDocument(decode(response, true).text, { xmlMode: true });
  const links: FoundLink[] = [];
  let anchor = '';
  for (const node of DomUtils.findAll(() => true, children)) {
    const [parent, name] = [node.parent, node].map((each) =>
      each && 'name' in each ? each.name.replace(/^.*:/, '') : '',
    );
    const { href, url = href, rel = 'alternate', type } = node.attribs;
    if (name === 'item' || name === 'entry') anchor = '';
    else if (name === 'title') anchor = DomUtils.textContent(node).trim();
    else if (url && (name === 'enclosure' || rel === 'enclosure')) {
      links.push({ url, element: 'enclosure', type, anchor });
    } else if (href && name === 'link' && (rel === 'alternate' || rel === 'next')) {
      links.push({ url: href, element: 'a', type, anchor });
    } else if (/^(?:(?:url|sitemap) loc|item link)$/.test(`${parent} ${name}`)) {
      const element = parent === 'sitemap' ? parent : 'a';
      links.push({ url: DomUtils.textContent(node), element, anchor });
    }
  }
  return resolved(links, response);
}

function resolved(links: FoundLink[], base: CrawlResponse): FoundLink[] {
  return links.flatMap((link) => {
    const url = link.url.trim() && URL.parse(link.url, base.url)?.href;
    return url ? [{ ...link, url }] : [];
  });
}
