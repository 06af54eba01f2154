import { isBlock } from '@weblode/html-tree/nodes';
import type { DocumentInfo } from '../document.js';
import type { Attributes } from '../parser.js';
import { inertAddress } from './addresses.js';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Structure and emphasis only: the result can be shown without running or submitting anything. */
const ELEMENTS =
  words(`a abbr address article aside b blockquote br caption cite code dd del details
  dfn div dl dt em figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img ins kbd li main mark
  nav ol p pre q rt ruby s samp section small span strike strong sub summary sup table tbody td tfoot
  th thead time tr tt u ul var`);
const EMPTY_ELEMENTS = words('br hr img');
const ATTRIBUTES = words(
  'alt class colspan data-language datetime dir id lang name rel reversed role rowspan start title type value',
);
const ADDRESSES = words('cite href src');
const STAND_INS = new Map([
  ['html', null],
  ['body', null],
  ['math', 'span'],
  ...['listing', 'plaintext', 'textarea', 'xmp'].map((name) => [name, 'pre'] as const),
]);

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold them, even escaped
const SPECIAL = /[&<>"\r\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};

/** Writes the content of `<body>`, so that it reads the same as XML and as HTML. */
export class XhtmlWriter {
  #output = '';
  #preformatted = 0;

  start(name: string, attributes: Attributes): void {
    const tag = tagOf(name);
    if (!tag) return;
    if (tag === 'pre') this.#preformatted++;
    const own = name === 'math' ? { role: 'math' } : attributes;
    this.#output += `<${tag}${formatAttributes(own)}${EMPTY_ELEMENTS.has(tag) ? ' />' : '>'}`;
  }

  text(text: string): void {
    this.#output += escapeXml(text);
  }

  end(name: string): void {
    const tag = tagOf(name);
    if (!tag) return;
    if (tag === 'pre') this.#preformatted--;
    if (!EMPTY_ELEMENTS.has(tag)) this.#output += `</${tag}>`;
    // Tika's clients strip the tags, and count on this to keep the words apart.
    if (isBlock(tag) && this.#preformatted === 0) this.#output += /^t[dh]$/.test(tag) ? '\t' : '\n';
  }

  take(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }
}

/** All that comes before a document's content. */
export function openXhtml({ metadata }: DocumentInfo): string {
  const metas = Object.entries(metadata).flatMap(([key, values]) =>
    [values]
      .flat()
      .map((value) => `<meta name="${escapeXml(key)}" content="${escapeXml(value)}" />`),
  );
  const [title = ''] = [metadata['dc:title'] ?? []].flat();
  return [
    '<html xmlns="http://www.w3.org/1999/xhtml">',
    '<head>',
    ...metas,
    `<title>${escapeXml(title)}</title>`,
    '</head>',
    '<body>',
  ].join('\n');
}

export function openEmbeddedXhtml({ metadata }: DocumentInfo): string {
  return `<div class="package-entry" title="${escapeXml(String(metadata.resourceName ?? ''))}">`;
}

function tagOf(name: string): string | null {
  if (ELEMENTS.has(name)) return name;
  if (STAND_INS.has(name)) return STAND_INS.get(name) ?? null;
  return isBlock(name) ? 'div' : null;
}

function formatAttributes(attributes: Attributes): string {
  let formatted = '';
  for (const name in attributes) {
    const value = attributes[name];
    const isKept = ADDRESSES.has(name) ? inertAddress(value) !== null : ATTRIBUTES.has(name);
    if (isKept) formatted += ` ${name}="${escapeXml(value)}"`;
  }
  return formatted;
}

function escapeXml(text: string): string {
  return text.replace(SPECIAL, (character) => ESCAPES[character] ?? ' ');
}
