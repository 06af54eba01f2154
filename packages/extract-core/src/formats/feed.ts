import { parseHtml, visibleText } from '@weblode/html-tree';
import type { Output } from '../parser.js';
import type { Source } from '../resource.js';
import { FeedEntries, type FeedEntry } from './feed-entries.js';
import { readXmlSource } from './xml-source.js';

/** Reads RSS and Atom: a heading for each item, with its text and links to its enclosures. */
export async function parseFeed(source: Source, output: Output): Promise<void> {
  const entries = new FeedEntries();
  await readXmlSource(source, output, entries, async (): Promise<void> => {
    for (const entry of entries.ready.splice(0)) await writeEntry(entry, output);
  });
}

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
