import { type ElementNode, isElement, type Tree } from '@weblode/html-tree';
import { type CrawlResponse, headerOf } from '../http/fetcher.js';
import { toHttpUrl } from '../policies/url-key.js';
import type { Reading } from './reader.js';

/** What a page tells crawlers, in its tags and its headers. */
export interface PageSignals {
  readonly noindex: boolean;
  readonly nofollow: boolean;
  readonly refresh: { readonly url: URL; readonly seconds: number } | null;
  readonly canonical: URL | null;
}

// HTML Standard, "shared declarative refresh steps".
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.+))/is;
const CANONICAL_HEADER = /<([^<>]*)>[^,<]*;\s*rel="?canonical\b/i;
/** Directives that take a value after a colon, and so look like the name of a crawler. */
const WITH_VALUE = /^(?:unavailable_after|max-[a-z-]+)$/;

export function signalsOf(
  { url, headers }: CrawlResponse,
  { tree, links }: Reading<unknown>,
  token: string,
): PageSignals {
  const { meta, base } = readHead(tree);
  const refresh = meta.find(([name]) => name === 'refresh')?.[1] ?? headerOf(headers, 'refresh');
  const canonical =
    links.find(({ element, rel }) => element === 'link' && rel === 'canonical')?.url ??
    CANONICAL_HEADER.exec(String(headers.link ?? ''))?.[1];
  return {
    ...directivesFor(token, [headers['x-robots-tag'] ?? []].flat(), meta),
    refresh: refresh ? parseRefresh(refresh, (base && toHttpUrl(base, url)?.href) || url) : null,
    canonical: canonical ? toHttpUrl(canonical, url) : null,
  };
}

function readHead(tree: Tree | undefined): { meta: [string, string][]; base?: string } {
  const meta: [string, string][] = [];
  const nodes = tree?.nodes ?? [];
  let base: string | undefined;
  for (const node of nodes) {
    if (!isElement(node)) continue;
    if (node.name === 'base') base ??= node.attributes.href;
    // Under `noscript`, a refresh leads only to advice on turning scripts on.
    if (node.name !== 'meta' || (nodes[node.parent] as ElementNode).name === 'noscript') continue;
    const { name, 'http-equiv': header, content = '' } = node.attributes;
    meta.push([(header ?? name ?? '').trim().toLowerCase(), content]);
  }
  return { meta, base };
}

function parseRefresh(content: string, base: string): PageSignals['refresh'] {
  const [, seconds, ...spellings] = REFRESH.exec(content) ?? [];
  const address = spellings.find(Boolean);
  const url = address ? toHttpUrl(address, base) : null;
  return url && { url, seconds: Number.parseFloat(seconds) };
}

/** What a page's `X-Robots-Tag` headers and `<meta>` tags ask of the crawler with this token. */
function directivesFor(
  token: string,
  headers: readonly string[],
  meta: readonly [name: string, content: string][],
): Pick<PageSignals, 'noindex' | 'nofollow'> {
  const fromMeta = meta
    .filter(([name]) => name === 'robots' || name === token)
    .map(([, content]) => content.toLowerCase().replace(/:\s+/g, ':'))
    .flatMap((content) => content.split(/[\s,;]+/));
  const words = [...fromMeta, ...headers.flatMap((header) => wordsOfHeader(header, token))];
  const says = (word: string): boolean => words.includes(word) || words.includes('none');
  return { noindex: says('noindex'), nofollow: says('nofollow') };
}

/** In `otherbot: noindex, nofollow`, the name governs all that follows it. */
function wordsOfHeader(header: string, token: string): string[] {
  const words: string[] = [];
  let applies = true;
  for (const part of header.toLowerCase().split(',')) {
    const [, name, rest = part] = /^\s*([a-z_*-]+)\s*:(.*)$/.exec(part) ?? [];
    if (name !== undefined && WITH_VALUE.test(name)) continue;
    if (name !== undefined) applies = name === token || name === 'robots' || name === '*';
    if (applies) words.push(...rest.trim().split(/\s+/));
  }
  return words;
}
