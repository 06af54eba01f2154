import type { DocumentInfo } from '../document.js';

/**
 * A piece of a file that is being read. Each document has a `start`, its `content` in pieces, and
 * an `end`. The parts of an embedded document lie between those of its container.
 */
export type Part =
  /** Holds the metadata that was known before the first content. */
  | { readonly kind: 'start'; readonly document: DocumentInfo }
  /** Belongs to the innermost open document. In XHTML it is a piece of the inside of `<body>`. */
  | { readonly kind: 'content'; readonly text: string }
  | {
      readonly kind: 'end';
      readonly document: DocumentInfo;
      /** The start of the document's own plain text, whatever the format of the content. */
      readonly opening: string;
      /** An embedded file's own bytes; only with `embedded: 'keep'`. */
      readonly content?: Uint8Array;
    };

/** Roughly the memory that a part takes, for those who buffer parts. */
export function sizeOfPart(part: Part): number {
  if (part.kind === 'content') return part.text.length;
  return 1024 + (part.kind === 'end' ? (part.content?.length ?? 0) : 0);
}
