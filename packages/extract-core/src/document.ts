import type { Tree } from '@weblode/html-tree';
import type { Byline } from '@weblode/main-content';

/** Keys are Tika 3's. A key with several values holds an array. */
export type Metadata = Record<string, string | string[]>;

/** Damage that was read past, or something left unread. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

/** Everything that is known about a document but its content. */
export interface DocumentInfo extends Byline {
  /** The media type, without parameters. */
  readonly mime: string;
  /** A WHATWG name in lower case; null for binary formats. */
  readonly charset: string | null;
  /** ISO 639-1; null when the text does not tell. */
  readonly language: string | null;
  readonly metadata: Metadata;
  readonly warnings: Warning[];
}

/** A file, read. It is plain data: it survives JSON and `structuredClone`. */
export interface Document extends DocumentInfo {
  readonly tree: Tree;
  /** The document's own text, without that of its embedded documents. */
  readonly text: string;
  readonly embedded: Document[];
  /** The title that `main` took out of the tree and the text. Markdown begins with it. */
  readonly headline?: string;
  /** An embedded file's own bytes; only with `embedded: 'keep'`. */
  readonly content?: Uint8Array;
}
