import type { Document } from '../document.js';
import {
  createWriter,
  type Format,
  VisibleMarkup,
  writeBody,
  writeTree,
} from '../writers/writer.js';
import { openEmbeddedXhtml, openXhtml } from '../writers/xhtml-writer.js';
import type { Part } from './part.js';

export interface FormatOptions {
  /** False leaves out the embedded documents, which otherwise follow their container's text. */
  readonly embedded?: boolean;
}

/** Writes a document as plain text, as Markdown, or as a whole XHTML page with its metadata. */
export function formatDocument(
  document: Document,
  format: Format,
  { embedded = true }: FormatOptions = {},
): string {
  const parts = partsOf(embedded ? document : { ...document, embedded: [] }, format);
  return Array.from(parts, createJoiner(format)).join('');
}

/**
 * Makes a function that turns each part of one file, in order, into the next piece of a single
 * text. `format` is the one that the parts were read in.
 */
export function createJoiner(format: Format): (part: Part) => string {
  return format === 'xhtml' ? createXhtmlJoiner() : createProseJoiner();
}

function createXhtmlJoiner(): (part: Part) => string {
  let depth = 0;
  return (part: Part): string => {
    if (part.kind === 'content') return part.text;
    if (part.kind === 'end') return --depth === 0 ? '</body></html>' : '</div>\n';
    return depth++ === 0 ? openXhtml(part.document) : openEmbeddedXhtml(part.document);
  };
}

/** A blank line parts the content of one document from that of another. */
function createProseJoiner(): (part: Part) => string {
  const open: Part[] = [];
  let lastAuthor: Part | undefined;
  return (part: Part): string => {
    if (part.kind === 'start') open.push(part);
    if (part.kind === 'end') open.pop();
    if (part.kind !== 'content' || !part.text) return '';
    const isHandover = lastAuthor !== undefined && lastAuthor !== open.at(-1);
    lastAuthor = open.at(-1);
    return isHandover ? `\n\n${part.text.replace(/^\n+/, '')}` : part.text;
  };
}

function* partsOf(document: Document, format: Format): Generator<Part> {
  yield { kind: 'start', document };
  const text = format === 'text' ? document.text : contentOf(document, format);
  yield { kind: 'content', text };
  for (const child of document.embedded) yield* partsOf(child, format);
  yield { kind: 'end', document, opening: document.text };
}

function contentOf({ tree, mime, metadata, headline }: Document, format: Format): string {
  const writer = createWriter(format);
  if (!/html/.test(mime)) return writeTree(tree, writer);
  if (headline && format === 'markdown') {
    writer.start('h1', {});
    writer.text(headline);
    writer.end('h1');
  }
  writeBody(tree, new VisibleMarkup([writer]), metadata.resourceName);
  writer.finish?.();
  return writer.take();
}
