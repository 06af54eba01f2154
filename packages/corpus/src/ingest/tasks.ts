// What the pool's children do for a corpus: all the work between a document's bytes and its record.
import type { Reading } from '@weblode/crawler';
import { type Document, type EventPart, type Metadata, readPage } from '@weblode/extract-core';
import { type ExtractOptions, extract, extractEvents, type Input } from '@weblode/extractors';
import {
  findLinks,
  isElement,
  type Link,
  parseHtml,
  type Tree,
  TreeBuilder,
} from '@weblode/html-tree';
import type { NewDocument } from '@weblode/store';
import {
  doTemplateJob,
  type Origin,
  type PackedDocument,
  type Packing,
  packDocument,
  packParts,
  packWhole,
  type TemplateJob,
} from '@weblode/store/pack';
import { readShortText } from './short-text.js';

export interface PackOptions extends ExtractOptions {
  readonly origin: Origin;
  /** For a page: whether its links need the words around them. */
  readonly context?: boolean;
  /** For a record: what its other columns say. */
  readonly metadata?: Metadata;
  /** For a record that was exported: what its text alone cannot give back. */
  readonly facts?: Partial<Omit<NewDocument, 'id' | 'tree'>> | null;
}

const LONGEST_SHORT_TEXT = 2 ** 16;

/** What a page tells a crawler lies in these, and in its links. */
const SIGNALS = new Set(['meta', 'base', 'input']);

export function packFile(input: Input, options: PackOptions): Packing {
  return packParts(extractEvents(input, options), options.origin);
}

/** `source` is UTF-8, whatever it says of itself, and is of the type `mime`. */
export async function packRecord(
  source: Uint8Array,
  options: PackOptions,
): Promise<PackedDocument> {
  const { origin, metadata, facts } = options;
  // The record's columns have a say in the byline, so the page's own is not taken as given.
  const { title, author, published, ...document } = await readRecord(source, options);
  const own = facts ? {} : document.metadata;
  const pageByline = options.mime === 'text/html' ? { title, author, published } : undefined;
  const record = { ...document, ...facts, ...origin, pageByline };
  return packDocument({ ...record, metadata: { ...own, ...metadata } });
}

/** Parses a response once, for both the crawler and the store. */
export async function packPage(
  body: Uint8Array,
  options: PackOptions,
): Promise<Reading<PackedDocument>> {
  const { origin, context } = options;
  let documents = 0;
  async function* parts(): AsyncGenerator<EventPart> {
    for await (const part of extractEvents(body, options)) {
      if (part.kind === 'start') documents++;
      yield part;
    }
  }
  const sections: { text: string; links: Link[]; tree: Tree }[] = [];
  const packed = packParts(parts(), origin, ({ tree, text, links }) => {
    const inContext = context ? findLinks(tree, { baseUrl: origin.baseUrl, context }) : links;
    sections.push({ text, links: inContext, tree: signalsOf(tree) });
  });
  const content = await packWhole(packed);
  const text = sections.map((section) => section.text).join('');
  const links = sections.flatMap((section) => section.links);
  const { textDigest } = content;
  if (documents === 1) return { content, text, textDigest, links, tree: sections[0].tree };
  // A page inside an archive neither speaks for the archive nor lies at its address.
  return { content, text, textDigest, links: links.filter(({ href }) => URL.canParse(href)) };
}

export async function workOnTemplate(_: Input, { job }: { job: TemplateJob }): Promise<unknown> {
  return doTemplateJob(job);
}

function readRecord(source: Uint8Array, { mime, limits }: PackOptions): Promise<Document> {
  if (mime === 'text/html') return readPage(parseHtml(Buffer.from(source).toString()));
  const isLimited = Object.values(limits ?? {}).some((limit) => limit !== undefined);
  if (source.length <= LONGEST_SHORT_TEXT && !isLimited) return readShortText(source);
  return extract(source, { mime, type: 'text/plain; charset=utf-8', limits });
}

/** A whole tree would cost more to send than it did to parse. Each element keeps its parent's name. */
function signalsOf({ nodes }: Tree): Tree {
  const builder = new TreeBuilder();
  builder.start('html');
  for (const node of nodes) {
    if (!isElement(node) || !SIGNALS.has(node.name)) continue;
    const parent = nodes[node.parent];
    builder.start(parent && isElement(parent) ? parent.name : 'html');
    builder.start(node.name, node.attributes);
    builder.end();
    builder.end();
  }
  return builder.finish();
}
