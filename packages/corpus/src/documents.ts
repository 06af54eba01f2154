import type { PassageHit, PassageSearchOptions, SearchHit, SearchOptions } from '@weblode/store';
import type { Corpus } from './corpus.js';
import { CorpusError } from './errors.js';
import { requireMatch, requireSelected, type Where } from './selection.js';

/**
 * Ranks the documents that hold any word of a query or a question, best first. It may also have
 * `"quoted phrases"`, `prefixes*`, `-exclusions` and `OR`.
 */
export async function search(
  corpus: Corpus,
  query: string,
  options: SearchOptions = {},
): Promise<SearchHit[]> {
  const hits = await corpus.store.documents.search(query, options);
  if (hits.length === 0) await requireMatch(corpus, options);
  return hits;
}

/** As `search`, but gives the passages that answer best, each with an address to cite. */
export async function searchPassages(
  corpus: Corpus,
  query: string,
  options: PassageSearchOptions = {},
): Promise<PassageHit[]> {
  const { items } = await corpus.store.documents.searchPassages(query, options);
  if (items.length === 0) await requireMatch(corpus, options);
  return items;
}

/** Labels the selected documents, or with null takes their labels away. Returns how many. */
export async function labelDocuments(
  corpus: Corpus,
  label: string | null,
  { where, not }: Where,
): Promise<number> {
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  await requireDeliberateSelection(corpus, { where, not });
  return corpus.store.documents.label(label, { where, not });
}

/** Deletes the selected documents, with all that was derived from them. Returns how many. */
export async function removeDocuments(corpus: Corpus, { where, not }: Where): Promise<number> {
  await requireDeliberateSelection(corpus, { where, not });
  return corpus.store.documents.remove({ where, not });
}

async function requireDeliberateSelection(corpus: Corpus, { where, not }: Where): Promise<void> {
  if (!where?.length) {
    throw new CorpusError('invalid-option', 'Give at least one selector; url:* picks everything.');
  }
  await requireSelected(corpus, { where, not });
}
