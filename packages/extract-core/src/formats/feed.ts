import { parseHtml, visibleText } from '@weblode/html-tree';
import type { Output, Parse } from '../parser.js';
import type { XmlHandler } from '../xml/names.js';
import { DUBLIN_CORE, localName, readXmlSource } from './xml.js';

/** Reads RSS and Atom: a heading for each item, with its text and links to its enclosures. */
export const parse: Parse = async (source, output) => {
  const ready: FeedEntry[] = [];
  await readXmlSource(source, output, entryHandler(ready), async (): Promise<void> => {
    for (const entry of ready.splice(0)) await writeEntry(entry, output);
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

type FieldName = keyof typeof FIELDS;

/** The feed's own description, or one of its items. `title`, `summary` and `content` are HTML. */
export interface FeedEntry extends Partial<Record<FieldName, string>> {
  readonly isFeed: boolean;
  readonly enclosures: { href: string; type: string }[];
}

/** The children of an entry that give each field, in RSS 0.9 to 2.0, Atom 0.3 and RFC 4287. */
const FIELDS = {
  title: ['title'],
  link: ['link'],
  summary: ['description', 'summary', 'subtitle', 'tagline'],
  content: ['encoded', 'content'],
  author: ['author', 'creator'],
  date: ['pubDate', 'published', 'updated', 'date'],
  language: ['language'],
};
const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

const HTML_FIELDS = new Set<FieldName>(['title', 'summary', 'content']);
const FEED_NAMESPACE = /^$|\/Atom$|\/atom\/|\/rss|\/rdf\/simple\//;

/** Gathers the entries of a feed. The feed's own comes first, and all wait in `ready`. */
function entryHandler(ready: FeedEntry[]): XmlHandler {
  let entry: FeedEntry | undefined;
  /** Text that `isLiteral` must be escaped to become HTML. */
  let field: { name: FieldName; isLiteral: boolean; value: string } | undefined;
  let depth = 0;
  let entryDepth = 0;
  let isAtom = false;
  return {
    start(qualified, { url, href, rel, type = '' }, namespace): void {
      const local = localName(qualified);
      if (++depth === 1) isAtom = local === 'feed';
      if (field) {
        const tag = href ? `<${local} href="${escapeHtml(href)}">` : `<${local}>`;
        field.value += HTML_FIELDS.has(field.name) ? tag : ' ';
      } else if (/^(?:channel|feed|item|entry)$/.test(local)) {
        if (entry) ready.push(entry);
        entry = { isFeed: local === 'channel' || local === 'feed', enclosures: [] };
        entryDepth = depth;
      } else if (entry && depth === entryDepth + 1) {
        if (!FEED_NAMESPACE.test(namespace) && !DUBLIN_CORE.test(namespace)) return;
        const enclosure = local === 'enclosure' ? url : rel === 'enclosure' && href;
        if (enclosure) entry.enclosures.push({ href: enclosure, type });
        else if (local === 'link' && (rel ?? 'alternate') === 'alternate') entry.link ||= href;
        const name = FIELD_NAMES.find((candidate) => FIELDS[candidate].includes(local));
        // Atom says which fields hold HTML. In RSS, custom has it that all but the title do.
        const holdsHtml = isAtom ? /^(?:text\/)?html$/.test(type) : name !== 'title';
        field = name && { name, isLiteral: HTML_FIELDS.has(name) && !holdsHtml, value: '' };
      }
    },
    text(text): void {
      if (field) field.value += field.isLiteral ? escapeHtml(text) : text;
    },
    end(qualified): void {
      const level = depth-- - entryDepth;
      if (field && level > 1)
        field.value += HTML_FIELDS.has(field.name) ? `</${localName(qualified)}>` : ' ';
      else if (field && entry) {
        entry[field.name] ||= field.value.trim();
        field = undefined;
      } else if (entry && level === 0) {
        ready.push(entry);
        entry = undefined;
      }
    },
  };
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}
