import { createHash } from 'node:crypto';
import { indexableText } from '../search/terms.js';
import type { Condition, NewDocument } from './document.js';
import { encodeTree } from './tree-codec.js';

/** A document ready to be written. It survives `structuredClone`. */
export interface PackedDocument {
  readonly id: string;
  /** The length of its text, for sizing batches. */
  readonly characters: number;
  /** @internal */
  readonly summary: PackedSummary;
  /** @internal */
  readonly body: { metadata: string; links: string; text: string; tree: Uint8Array };
  /** @internal */
  readonly terms: { title: string; body: string };
}

interface PackedSummary {
  title: string | null;
  mime: string;
  language: string | null;
  label: string | null;
  condition: Condition;
  characters: number;
  digest: string;
  revision: string | null;
}

/**
 * Does the CPU work of storing a document: compressing its tree and making its index terms.
 * It needs no database, so it can run on another thread and holds no transaction open.
 */
export function packDocument(document: NewDocument): PackedDocument {
  const { id, title, mime, language, text } = document;
  const { label = null, revision = null, condition = 'whole' } = document;
  const metadata = JSON.stringify(document.metadata);
  const links = JSON.stringify(document.links);
  const tree = encodeTree(document.tree);
  const digest = createHash('sha256')
    .update(JSON.stringify([title, mime, language, condition]) + metadata + links)
    .update(text)
    .update(tree)
    .digest('base64url');
  return {
    id,
    characters: text.length,
    summary: { title, mime, language, label, condition, characters: text.length, digest, revision },
    body: { metadata, links, text, tree },
    terms: { title: indexableText(title ?? ''), body: indexableText(text) },
  };
}
