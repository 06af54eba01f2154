import {
  findLinks,
  mapAddresses,
  parseHtml,
  type Tree,
  titleOf,
  visibleText,
} from '@weblode/html-tree';
import { decodeText, encodeQuery } from '@weblode/text/charset';
import type { LinkContext } from '../frontier/frontier.js';
import { type CrawlResponse, headerOf, typeOf } from '../http/fetcher.js';

/** The links of `@weblode/html-tree` have this shape. */
export interface FoundLink extends LinkContext {
  /** Absolute. */
  readonly url: string;
  /** Such as `a`, `iframe` or `audio`; `enclosure` in a feed. */
  readonly element: string;
}

/** What the crawler needs to know of a response, and the reader's own product. */
export interface Reading<Content> {
  readonly content: Content;
  readonly links: readonly FoundLink[];
  /** The visible text, by which traps and copies are told. */
  readonly text: string;
  /** The text's SHA-256 in base64url, if the reader has it already. */
  readonly textDigest?: string;
  /** A web page's tree, for its robots tags, meta refresh and canonical link. */
  readonly tree?: Tree;
}

/** If it throws, the URL fails as `unreadable`. `context` asks for the words around each link. */
export type Reader<Content> = (
  response: CrawlResponse,
  options: { readonly context: boolean; readonly signal: AbortSignal },
) => Reading<Content> | Promise<Reading<Content>>;

/** What the default reader makes. For other formats than HTML and text, read `response.body`. */
export interface Page {
  readonly title: string | null;
  readonly text: string;
  readonly tree: Tree | null;
}

const HTML_START = /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|!--|html|head|body|title|a|p|div|h1)\b/i;

export function readPage(
  response: CrawlResponse,
  { context }: { context: boolean },
): Reading<Page> {
  if (!isHtml(response)) {
    const text = typeOf(response.headers)?.startsWith('text/') ? decode(response, false).text : '';
    return { content: { title: null, text, tree: null }, links: [], text };
  }
  const { text: html, charset } = decode(response, true);
  const parsed = parseHtml(html);
  const tree =
    charset === 'utf-8' ? parsed : mapAddresses(parsed, (to) => encodeQuery(to, charset));
  const text = visibleText(tree);
  const links = findLinks(tree, { baseUrl: response.url, context });
  return { content: { title: titleOf(tree), text, tree }, links, text, tree };
}

export function decode(response: CrawlResponse, markup: boolean): ReturnType<typeof decodeText> {
  const { headers, body } = response;
  const declared = /charset\s*=\s*["']?([^\s"';]+)/i.exec(headerOf(headers, 'content-type') ?? '');
  return decodeText(body, { declared: declared?.[1], markup });
}

/** The first bytes, one character each. */
export function startOf(body: Uint8Array, length = 1024): string {
  return Buffer.from(body.buffer, body.byteOffset, body.length).toString('latin1', 0, length);
}

export function isHtml({ headers, body }: CrawlResponse): boolean {
  const type = typeOf(headers) ?? 'application/octet-stream';
  if (type === 'application/octet-stream') return HTML_START.test(startOf(body));
  return type === 'text/html' || type === 'application/xhtml+xml';
}
