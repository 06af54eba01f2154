import { parseHtml, visibleText } from '@weblode/html-tree';
import type { Output, Parse } from '../parser.js';
import type { XmlAttributes, XmlHandler } from '../xml/names.js';
import { DUBLIN_CORE, localName, readXmlSource } from './xml.js';

/** Reads RSS and Atom: a heading for each item, with its text and links to its enclosures. */
export const parse: Parse = async (source, output) => {
  const entries = new FeedEntries();
  await readXmlSource(source, output, entries, async (): Promise<void> => {
    for (const entry of entries.ready.splice(0)) await writeEntry(entry, output);
  });
};

async function writeEntry(entry: FeedEntry, output: Output): Promise<void> {
  const { isFeed, link, author, enclosures } = entry;
  const title = textOf(entry.title);
  if (isFeed) writeMetadata(entry, output);
  output.start('div', { class: isFeed ? 'feed' : 'entry' });
  output.start(isFeed ? 'h1' : 'h2');
  if (link) output.element('a', title || link, { href: link });
  else output.text(title);
  output.end();
  if (author && !isFeed) output.element('p', author, { class: 'author' });
  for (const html of bodiesOf(entry)) {
    output.start('div');
    await output.inline({ content: Buffer.from(html), type: 'text/html; charset=utf-8' });
    output.end();
  }
  for (const { href, type } of enclosures) {
    output.start('p');
    output.element('a', href, { href, rel: 'enclosure', ...(type && { type }) });
    output.end();
  }
  output.end();
}

function writeMetadata(feed: FeedEntry, output: Output): void {
  output.set('dc:title', textOf(feed.title));
  output.set('dc:description', textOf(feed.summary));
  output.set('dc:creator', feed.author?.replace(/\s+/g, ' '));
  output.set('dc:language', feed.language);
  output.set('dcterms:modified', feed.date && new Date(feed.date));
}

/** A summary is often just the start of the content. */
function bodiesOf({ summary = '', content = '' }: FeedEntry): string[] {
  const isExcerpt = content && textOf(content).startsWith(textOf(summary).slice(0, 60));
  return (isExcerpt ? [content] : [summary, content]).filter(Boolean);
}

function textOf(html: string | undefined): string {
  return html ? visibleText(parseHtml(html)).replace(/\s+/g, ' ') : '';
}

type FieldName = 'title' | 'link' | 'summary' | 'content' | 'author' | 'date' | 'language';

/** The feed's own description, or one of its items. `title`, `summary` and `content` are HTML. */
export interface FeedEntry extends Partial<Record<FieldName, string>> {
  readonly isFeed: boolean;
  readonly enclosures: { href: string; type: string }[];
}

/** The children of an entry, in RSS 0.9 to 2.0, Atom 0.3 and RFC 4287. */
const FIELDS = new Map<string, FieldName>([
  ['title', 'title'],
  ['link', 'link'],
  ['description', 'summary'],
  ['summary', 'summary'],
  ['subtitle', 'summary'],
  ['tagline', 'summary'],
  ['encoded', 'content'],
  ['content', 'content'],
  ['author', 'author'],
  ['creator', 'author'],
  ['pubDate', 'date'],
  ['published', 'date'],
  ['updated', 'date'],
  ['date', 'date'],
  ['language', 'language'],
]);

const HTML_FIELDS = new Set<FieldName>(['title', 'summary', 'content']);
const FEED_NAMESPACE = /^$|\/Atom$|\/atom\/|\/rss|\/rdf\/simple\//;

interface OpenField {
  readonly name: FieldName;
  readonly depth: number;
  /** Whether its text must be escaped to become HTML. */
  readonly isLiteral: boolean;
  value: string;
}

/** Gathers the entries of a feed. The feed's own comes first, and all wait in `ready`. */
class FeedEntries implements XmlHandler {
  readonly ready: FeedEntry[] = [];
  #entry: FeedEntry | null = null;
  #entryDepth = 0;
  #field: OpenField | null = null;
  #depth = 0;
  #isAtom = false;

  start(name: string, attributes: XmlAttributes, namespace: string): void {
    const local = localName(name);
    if (++this.#depth === 1) this.#isAtom = local === 'feed';
    if (this.#field) this.#addTag(this.#field, openingTag(local, attributes));
    else if (/^(?:channel|feed|item|entry)$/.test(local)) this.#startEntry(local);
    else if (this.#entry && this.#depth === this.#entryDepth + 1) {
      const isOurs = FEED_NAMESPACE.test(namespace) || DUBLIN_CORE.test(namespace);
      if (isOurs) this.#startField(this.#entry, local, attributes);
    }
  }

  text(text: string): void {
    const field = this.#field;
    if (field) field.value += field.isLiteral ? escapeHtml(text) : text;
  }

  end(name: string): void {
    const depth = this.#depth--;
    const field = this.#field;
    if (field && depth > field.depth) this.#addTag(field, `</${localName(name)}>`);
    else if (field && this.#entry) {
      this.#entry[field.name] ||= field.value.trim();
      this.#field = null;
    } else if (depth === this.#entryDepth) this.#endEntry();
  }

  #startEntry(name: string): void {
    this.#endEntry();
    this.#entry = { isFeed: name === 'channel' || name === 'feed', enclosures: [] };
    this.#entryDepth = this.#depth;
  }

  #endEntry(): void {
    if (this.#entry) this.ready.push(this.#entry);
    this.#entry = null;
  }

  #startField(entry: FeedEntry, local: string, { url, href, rel, type = '' }: XmlAttributes): void {
    const enclosure = local === 'enclosure' ? url : rel === 'enclosure' && href;
    if (enclosure) entry.enclosures.push({ href: enclosure, type });
    else if (local === 'link' && (rel ?? 'alternate') === 'alternate') entry.link ||= href;
    const name = FIELDS.get(local);
    if (!name) return;
    // Atom says which fields hold HTML. In RSS, custom has it that all but the title do.
    const holdsHtml = this.#isAtom ? /^(?:text\/)?html$/.test(type) : name !== 'title';
    const isLiteral = HTML_FIELDS.has(name) && !holdsHtml;
    this.#field = { name, depth: this.#depth, isLiteral, value: '' };
  }

  #addTag(field: OpenField, tag: string): void {
    field.value += HTML_FIELDS.has(field.name) ? tag : ' ';
  }
}

function openingTag(name: string, { href }: XmlAttributes): string {
  return href ? `<${name} href="${escapeHtml(href)}">` : `<${name}>`;
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}
