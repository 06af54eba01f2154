import type { Generated } from 'kysely';
import type { Condition } from './documents/document.js';

export interface Tables {
  weblode_settings: { name: string; value: string };
  documents: DocumentsTable;
  contents: ContentsTable;
}

/** Kept narrow, so that selectors and counts never read a document's body. */
export interface DocumentsTable {
  key: Generated<number>;
  id: string;
  title: string | null;
  mime: string;
  language: string | null;
  label: string | null;
  category: string | null;
  confidence: number | null;
  condition: Condition;
  characters: number;
  digest: string;
  revision: string | null;
  stored_at: number;
}

/**
 * A changed document's row here is deleted and written anew. Whatever is derived from a body
 * references this table with `on delete cascade`, and so can never be stale.
 */
export interface ContentsTable {
  key: number;
  metadata: string;
  links: string;
  text: string;
  tree: Uint8Array;
}
