import type { Metadata, Warning } from '@weblode/extract-core';
import type { DocumentPassage } from '@weblode/store';
import type { Corpus } from '../corpus.js';
import { requireMatch, type Where } from '../selection.js';
import { type EmbeddedRow, isRendered, type RenderOptions, renderRow } from './render.js';

export interface ExportedDocument {
  id: string;
  title: string | null;
  author: string | null;
  /** ISO 8601. */
  published: string | null;
  mime: string;
  language: string | null;
  label: string | null;
  category: string | null;
  /** With that of the files inside it. With `to` or `main`, those are in `embedded`, as in `extract`. */
  text: string;
  metadata: Metadata;
  links: string[];
  state: 'live' | 'gone';
  /** When it was stored, or last changed, went or came back, in ISO 8601. */
  storedAt: string;
  /** Changes when the document does. */
  hash: string;
  charset: string | null;
  warnings: Warning[];
  embedded?: EmbeddedRow[];
}

export type ExportOptions = Where & RenderOptions;

/** The selected documents in the order they were first stored, in bounded memory. */
export async function* exportDocuments(
  corpus: Corpus,
  options: ExportOptions = {},
): AsyncGenerator<ExportedDocument> {
  const { where, not } = options;
  await requireMatch(corpus, options);
  const parts = ['metadata', 'links', ...(isRendered(options) ? [] : ['text' as const])] as const;
  for await (const document of corpus.store.documents.read({ where, not, parts })) {
    const { id, title, mime, language, label, category, text = '', metadata, links } = document;
    const { state, storedAt, hash, charset, warnings, author, published } = document;
    yield {
      ...{ id, title, mime, language, label, category, text, metadata, links },
      ...{ state, storedAt: new Date(storedAt).toISOString(), hash, charset, warnings },
      ...{ author, published },
      ...(await renderRow(corpus, id, options)),
    };
  }
}

/** The passages of the selected documents' main content, of at most `size` characters each. */
export async function* exportPassages(
  corpus: Corpus,
  { where, not, size }: Where & { size?: number } = {},
): AsyncGenerator<DocumentPassage> {
  await requireMatch(corpus, { where, not });
  yield* corpus.store.documents.passages({ where, not, size });
}
