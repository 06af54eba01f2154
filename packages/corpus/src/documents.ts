import type { SearchHit, SearchOptions } from '@weblode/store';
import type { Corpus } from './corpus.js';
import { CorpusError } from './errors.js';
import { requireMatch, requireSelected, type Where } from './selection.js';

export interface ExportedDocument {
  id: string;
  title: string | null;
  mime: string;
  language: string | null;
  label: string | null;
  category: string | null;
  text: string;
  metadata: Record<string, string | string[]>;
  links: string[];
}

/** The selected documents in the order they were first stored, in bounded memory. */
export async function* exportDocuments(
  corpus: Corpus,
  { where }: Where = {},
): AsyncGenerator<ExportedDocument> {
  await requireMatch(corpus, where);
  const parts = ['text', 'metadata', 'links'] as const;
  for await (const document of corpus.store.documents.read({ where, parts })) {
    const { id, title, mime, language, label, category, text, metadata, links } = document;
    yield { id, title, mime, language, label, category, text, metadata, links };
  }
}

/**
 * Ranks the documents that hold every word of the query, best first. The query may also have
 * `"quoted phrases"`, `prefixes*` and `-exclusions`.
 */
export async function search(
  corpus: Corpus,
  query: string,
  options: SearchOptions = {},
): Promise<SearchHit[]> {
  const hits = await corpus.store.documents.search(query, options);
  if (hits.length === 0) await requireMatch(corpus, options.where);
  return hits;
}

/** Labels the selected documents, or with null takes their labels away. Returns how many. */
export async function labelDocuments(
  corpus: Corpus,
  label: string | null,
  { where }: Required<Where>,
): Promise<number> {
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  await requireDeliberateSelection(corpus, where);
  return corpus.store.documents.label(label, { where });
}

/** Deletes the selected documents, with all that was derived from them. Returns how many. */
export async function removeDocuments(corpus: Corpus, { where }: Required<Where>): Promise<number> {
  await requireDeliberateSelection(corpus, where);
  return corpus.store.documents.remove({ where });
}

async function requireDeliberateSelection(corpus: Corpus, where: readonly string[]): Promise<void> {
  if (!where?.length) {
    throw new CorpusError('invalid-option', 'Give at least one selector; url:* picks everything.');
  }
  await requireSelected(corpus, where);
}
