import type { Document } from '@weblode/extractors';
import type { Link } from '@weblode/html-tree';
import {
  type NewDocument,
  type PackedDocument,
  type PutResult,
  packDocument,
  type Store,
} from '@weblode/store';

export interface Origin extends Pick<NewDocument, 'id' | 'label' | 'condition' | 'revision'> {
  /** What the document's relative links are resolved against. */
  baseUrl?: string;
  /** Its links, if the caller has found them already. */
  links?: readonly Link[];
  /** The URLs that it links to, if its tree no longer has them. */
  targets?: string[];
}

/** Everything that one document puts in the store. It survives `structuredClone`. */
export interface Prepared {
  document: PackedDocument;
  warnings: Document['warnings'];
  /** A crawled page's text, for a priority to judge. */
  text?: string;
}

/** The CPU half of storing. Crawled, added and imported documents all come this way. */
export function prepare(document: Document, origin: Origin): Prepared {
  return {
    document: packDocument({ ...document, ...origin, links: origin.targets }),
    warnings: document.warnings,
  };
}

/** The database half. It is atomic, and joins the transaction if `store` is one. */
export function commit(store: Store, batch: readonly Prepared[]): Promise<PutResult[]> {
  return store.documents.put(batch.map(({ document }) => document));
}
