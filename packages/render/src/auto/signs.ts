// What a page's source shows of its need for a browser. Every page of a crawl passes through here,
// so it is scanned once and never parsed.
import type { CrawlResponse } from '@weblode/crawler';
import { decodeHTML } from 'entities/decode';

export interface Signs {
  /** The addresses of its scripts, as written. */
  readonly scripts: readonly string[];
  readonly inlineScripts: readonly string[];
  /** Elements that wait to be filled, by their ids or names. */
  readonly slots: readonly string[];
  /** Characters of text outside menus, headers and footers. Counting stops at `PLENTY`. */
  readonly textLength: number;
}

export const PLENTY = 500;
export const NEXT_TO_NOTHING = 100;

const SCRIPT = /<script\b([^<>]*)>/gi;
const RUNNABLE_TYPE = /^(?:|module|.*(?:java|ecma)script.*|text\/babel)$/i;
const ON_LOAD = /<body\b[^<>]*\sonload\s*=([^<>]*)/i;
const SLOT =
  /<(div|main|section|article|p|ul|ol|tbody|table|[a-z]+-[a-z\d-]+)(\s[^<>]*)?>\s*(?:(loading[^<]{0,30}|\{\{[^<]{0,80})<|<\/\1>)/gi;
const ALWAYS_FILLED = /^(?:main|article|tbody|\w+-.*)$/i;
const TAG = /<(?:!--|([a-z][^\s/<>]*)[^<>]*>|[/!?][^<>]*>)/gi;
const UNSHOWN = /^(?:script|style|noscript|template|title|svg)$/i;
const UNCOUNTED = /^(?:script|style|noscript|template|title|svg|nav|header|footer|aside)$/i;
const WORD = /[\p{L}\p{N}]+/gu;
/** Links within the page lead nowhere new, but routes do. */
const LINK = /<(?:a|audio|source)\s[^<>]*?\b(?:href|src)\s*=\s*["']?((?:#[/!]|[^\s"'#<>])+)/gi;

export function signsOf(html: string): Signs {
  const [scripts, inlineScripts]: string[][] = [[], []];
  SCRIPT.lastIndex = 0;
  for (let tag = SCRIPT.exec(html); tag; tag = SCRIPT.exec(html)) {
    const start = SCRIPT.lastIndex;
    SCRIPT.lastIndex = endOf('script', html, start);
    if (!RUNNABLE_TYPE.test(attributeIn(tag[1], 'type') ?? '')) continue;
    const address = attributeIn(tag[1], 'src');
    if (address) scripts.push(address.replaceAll('&amp;', '&'));
    else inlineScripts.push(html.slice(start, SCRIPT.lastIndex));
  }
  inlineScripts.push(...(ON_LOAD.exec(html)?.slice(1) ?? []));
  if (scripts.length + inlineScripts.length === 0) {
    return { scripts, inlineScripts, slots: [], textLength: PLENTY };
  }
  const slots = Array.from(html.matchAll(SLOT)).flatMap(([, name, attributes = '', filler]) => {
    const isMarked = filler || ALWAYS_FILLED.test(name) || /\sdata-/.test(attributes);
    return attributeIn(attributes, 'id') ?? (isMarked ? name : []);
  });
  return { scripts, inlineScripts, slots, textLength: textOf(html, UNCOUNTED, PLENTY).length };
}

/** Whether a response is a web page with scripts, and next to nothing to read without them. */
export function isEmptyShell({ headers, body }: Pick<CrawlResponse, 'headers' | 'body'>): boolean {
  if (!/html/i.test(String(headers['content-type']))) return false;
  const html = sourceOf(body);
  const { slots, textLength } = signsOf(html);
  return slots.length > 0 ? textLength < NEXT_TO_NOTHING : textLength === 0 && !/<img/i.test(html);
}

/** Good enough for markup in any charset that keeps to ASCII. */
export function sourceOf(body: Uint8Array): string {
  return Buffer.from(body.buffer, body.byteOffset, body.length).toString('latin1');
}

/** Roughly the text of a page, with its character references as they are written. */
function textOf(html: string, leftOut = UNSHOWN, enough = Number.POSITIVE_INFINITY): string {
  let text = '';
  TAG.lastIndex = 0;
  while (text.length < enough) {
    const start = TAG.lastIndex;
    const tag = TAG.exec(html);
    const piece = html.slice(start, tag?.index).trim();
    if (piece) text += `${piece.replace(/\s+/g, ' ')} `;
    if (!tag) break;
    if (tag[0] === '<!--')
      TAG.lastIndex = (html.indexOf('-->', TAG.lastIndex) + 1 || html.length) + 2;
    else if (leftOut.test(tag[1] ?? '') && !tag[0].endsWith('/>')) {
      TAG.lastIndex = endOf(tag[1], html, TAG.lastIndex);
    }
    if (TAG.lastIndex >= html.length) break;
  }
  return text;
}

function endOf(name: string, html: string, start: number): number {
  const end = new RegExp(`</${name}`, 'gi');
  end.lastIndex = start;
  return end.exec(html)?.index ?? html.length;
}

function attributeIn(attributes: string, name: string): string | undefined {
  const found = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)|'([^']*)|([^\\s]*))`, 'i').exec(
    attributes,
  );
  return (found?.[1] ?? found?.[2] ?? found?.[3])?.trim();
}

/** What scripts added to a page. */
export interface Gain {
  /** The words and the targets of links that it did not have before. */
  readonly added: readonly string[];
  /** How many it had. */
  readonly had: number;
}

export function gainOf(before: string, after: string): Gain {
  const had = contentsOf(before);
  return { added: [...contentsOf(after)].filter((item) => !had.has(item)), had: had.size };
}

function contentsOf(html: string): Set<string> {
  const links = Array.from(html.matchAll(LINK), ([, target]) => decodeHTML(target));
  return new Set([...(decodeHTML(textOf(html)).match(WORD) ?? []), ...links]);
}
