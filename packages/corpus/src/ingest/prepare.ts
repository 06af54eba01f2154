import type { Document } from '@weblode/extractors';
import { findLinks, type Link, titleOf } from '@weblode/html-tree';
import { findSoundLinks, type SoundLink } from '@weblode/sound-links';
import {
  type NewDocument,
  type PackedDocument,
  type PutResult,
  packDocument,
  type Store,
} from '@weblode/store';
import { putSoundLinks } from '@weblode/store/internal/sounds';
import { flatten } from './flatten.js';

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
  sounds: SoundLink[];
  warnings: Document['warnings'];
  /** A crawled page's text, for a priority to judge. */
  text?: string;
}

const HYPERLINKS = new Set(['a', 'area', 'frame', 'iframe']);
const FETCHABLE = /^(?:https?|ftp|file):/;

/** The CPU half of storing. Crawled, added and imported documents all come this way. */
export function prepare(document: Document, origin: Origin): Prepared {
  const { id, label, condition, revision, baseUrl } = origin;
  const { mime, language, metadata } = document;
  const { text, tree } = flatten(document);
  const links = origin.links ?? findLinks(tree, { baseUrl });
  const title = [metadata['dc:title']].flat()[0] || titleOf(document.tree);
  return {
    document: packDocument({
      ...{ id, label, condition, revision },
      ...{ title, mime, language, metadata, text, tree },
      links: origin.targets ?? distinctTargets(links),
    }),
    warnings: document.warnings,
    sounds: findSoundLinks(tree, { baseUrl, mime, links }),
  };
}

/** The database half. It is atomic, and joins the transaction if `store` is one. */
export function commit(store: Store, batch: readonly Prepared[]): Promise<PutResult[]> {
  return store.transaction(async (transaction) => {
    const results = await transaction.documents.put(batch.map(({ document }) => document));
    // A batch may hold two versions of one document, of which the last stands.
    const latest = new Map(batch.map(({ document, sounds }) => [document.id, sounds]));
    for (const [id, sounds] of latest) {
      if (sounds.length > 0) await putSoundLinks(transaction, id, sounds);
    }
    return results;
  });
}

function distinctTargets(links: readonly Link[]): string[] {
  const targets = new Set<string>();
  for (const { element, url } of links) {
    if (HYPERLINKS.has(element) && FETCHABLE.test(url)) targets.add(url.split('#', 1)[0]);
  }
  return [...targets];
}
