// What the pool's children do for a corpus: all the work between a document's bytes and its record.
import type { Reading } from '@weblode/crawler';
import { type Metadata, readPage } from '@weblode/extract-core';
import { type ExtractOptions, extract, type Input } from '@weblode/extractors';
import { findLinks, isElement, parseHtml, type Tree, TreeBuilder } from '@weblode/html-tree';
import { type Origin, type Prepared, prepare } from './prepare.js';

export interface PackOptions extends ExtractOptions {
  readonly origin: Origin;
  /** For a page: whether its links need the words around them. */
  readonly context?: boolean;
  /** For a record: what its other columns say. */
  readonly metadata?: Metadata;
  /** For a record that was exported: what its text alone cannot give back. */
  readonly facts?: { readonly mime: string; readonly language: string | null } | null;
}

/** What a page tells a crawler lies in these, and in its links. */
const SIGNALS = new Set(['meta', 'base', 'input']);

export async function packFile(input: Input, options: PackOptions): Promise<Prepared> {
  return prepare(await extract(input, options), options.origin);
}

/** `source` is UTF-8, whatever it says of itself, and is of the type `mime`. */
export async function packRecord(source: Uint8Array, options: PackOptions): Promise<Prepared> {
  const { origin, mime, metadata, facts, limits } = options;
  const document = await (mime === 'text/html'
    ? readPage(parseHtml(Buffer.from(source).toString()))
    : extract(source, { mime, type: 'text/plain; charset=utf-8', limits }));
  const own = facts ? {} : document.metadata;
  return prepare({ ...document, ...facts, metadata: { ...own, ...metadata } }, origin);
}

/** Parses a response once, for both the crawler and the store. */
export async function packPage(body: Uint8Array, options: PackOptions): Promise<Reading<Prepared>> {
  const { origin, context } = options;
  const document = await extract(body, options);
  const { tree, text, embedded } = document;
  const links = findLinks(tree, { baseUrl: origin.baseUrl, context });
  const content = prepare(document, { ...origin, links: embedded.length ? undefined : links });
  return { content, links, text, tree: signalsOf(tree) };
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
