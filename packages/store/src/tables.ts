import type { JunkReason } from '@weblode/junk';
import type { Generated } from 'kysely';
import type { Condition } from './pack/packed.js';

export interface Tables {
  weblode_settings: { name: string; value: string };
  documents: DocumentsTable;
  contents: ContentsTable;
  pieces: PiecesTable;
  search_entries: { serial: Generated<number>; piece: number | null };
  search_segments: { id: number; size: number; count: number; entries: Uint8Array };
  search_blocks: { id: number; data: Uint8Array };
  site_templates: { site: string; template: string };
  sketches: {
    key: number;
    recipe: string;
    fingerprint: string;
    /** Little-endian 32-bit words, whatever machine wrote them. */
    minima: Uint8Array;
  };
  /** At most one row. `about` is JSON. */
  topic_runs: { run: string; about: string };
  topic_members: {
    key: number;
    /** The document's, when it was placed. */
    digest: string;
    /** Null if it was not selected, or fits none. */
    topic: number | null;
    typicality: number;
  };
  scrapers: { name: string; record: string };
  sound_links: {
    key: number;
    /** The link's order in its page. */
    place: number;
    url: string;
    format: string | null;
    anchor: string;
    words_before: string;
    words_after: string;
  };
  sound_files: {
    url: string;
    state: string;
    detail: string | null;
    format: string | null;
    size: number | null;
    duration: number | null;
    sample_rate: number | null;
    channels: number | null;
    /** JSON, as is `features`. */
    tags: string;
    features: string | null;
  };
}

/** Kept narrow, so that selectors and counts never read a document's body. */
export interface DocumentsTable {
  key: Generated<number>;
  id: string;
  title: string | null;
  author: string | null;
  published: string | null;
  /** As `siteOf` gives it, for a web page. */
  site: string | null;
  /** 1 once the page has been held against its site's template, and 1 if that may have changed it. */
  fitted: Generated<number>;
  trimmed: Generated<number>;
  mime: string;
  charset: string | null;
  language: string | null;
  label: string | null;
  category: string | null;
  confidence: number | null;
  condition: Condition;
  characters: number;
  words: number;
  digest: string;
  /** While it stays the same, so do the document's category and the sketches of its whole text. */
  text_digest: string;
  /** JSON, or null if there are none. */
  warnings: string | null;
  abridged: number;
  junk: JunkReason | null;
  revision: string | null;
  stored_at: number;
}

/** Both are JSON. */
export interface ContentsTable {
  key: number;
  metadata: string;
  notes: string;
}

/** As a `PackedPiece`. `pack/pieces.ts` tells how the id is made. */
export interface PiecesTable {
  id: number;
  key: number;
  start: number;
  derived: Uint8Array | null;
  text: Uint8Array;
  markup: Uint8Array | null;
}
