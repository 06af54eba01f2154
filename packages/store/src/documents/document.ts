import type { Document, Metadata, Warning } from '@weblode/extract-core';
import type { Tree } from '@weblode/html-tree';
import type { JunkReason } from '@weblode/junk';
import type { Byline } from '@weblode/main-content';
import type { Derived } from '../pack/derivers.js';
import type { Condition, Origin } from '../pack/packed.js';

/** The heavy parts of a document, each read only when asked for. */
export interface DocumentBody
  extends Omit<Derived, 'text' | 'terms' | 'bags' | 'words' | 'sounds' | 'junk'> {
  /** With that of the files inside it, as is the tree. */
  text: string;
  tree: Tree;
  /** The text and the tree without the `boilerplate`. They keep the headline. */
  mainText: string;
  mainTree: Tree;
  metadata: Metadata;
}

/** A document in memory, such as `extract` gives. Its byline, text and links are derived unless given. */
export interface NewDocument
  extends Origin,
    Pick<Document, 'mime' | 'language' | 'metadata' | 'tree'>,
    Partial<Pick<Document, keyof Byline | 'charset' | 'warnings' | 'text' | 'embedded'>> {
  links?: string[];
  /** @internal What `bylineOf` gives for the tree, if that is known. */
  pageByline?: Byline;
}

export interface DocumentSummary extends Byline {
  id: string;
  mime: string;
  charset: string | null;
  language: string | null;
  /** What the user said. */
  label: string | null;
  /** What we predicted. A labelled document has none. */
  category: string | null;
  confidence: number | null;
  condition: Condition;
  state: 'live' | 'gone';
  revision: string | null;
  /** The length of the text, in UTF-16 code units. */
  characters: number;
  words: number;
  /** When it was stored, or last changed, went or came back, in milliseconds since 1970. */
  storedAt: number;
  /** Changes when the document does, but not for its scripts, styles or hidden form fields alone. */
  hash: string;
  /** Damage that was read past, or something left unread. */
  warnings: Warning[];
  /** Why no reader would want it, or null. `is:junk` selects those that have a reason. */
  junk: JunkReason | null;
  /** Stored at format 6 or before, and so without most attributes until it is read again. */
  abridged: boolean;
}

/** The little of a summary that a job over many texts needs. */
export type DocumentBrief = Pick<
  DocumentSummary,
  'id' | 'title' | 'language' | 'label' | 'characters'
>;

export type BodyPart = keyof DocumentBody;

export type StoredDocument<Part extends BodyPart = never> = DocumentSummary &
  Pick<DocumentBody, Part>;
