import { type ElementNode, isElement, type Tree } from '@weblode/html-tree';
import { type CrawlResponse, headerOf } from '../http/fetcher.js';
import { toHttpUrl } from '../policies/url-key.js';
import { type Directives, directivesFor } from '../robots/directives.js';
import type { Reading } from './reader.js';

/** What a page tells crawlers, in its tags and its headers. */
export interface PageSignals extends Directives {
  readonly refresh: { readonly url: URL; readonly seconds: number } | null;
  readonly canonical: URL | null;
}

// HTML Standard, "shared declarative refresh steps".
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.+))/is;
const CANONICAL_HEADER = /<([^<>]*)>[^,<]*;\s*rel="?canonical\b/i;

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
