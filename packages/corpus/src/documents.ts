import {
  type DocumentSummary,
  findMatches,
  type Highlight,
  type PassageHit,
  type PassageSearchOptions,
  type SearchHit,
  type SearchOptions,
  type Selection,
  type StoredDocument,
} from '@weblode/store';
import type { Corpus, Where } from './corpus.js';
import { CorpusError, checkLabel, noSuchDocument } from './errors.js';
import { type EmbeddedRow, type RenderOptions, renderRow } from './export/render.js';
import { type Page, type PageOptions, rangeOf } from './page.js';
import { requireMatch, requireSelected } from './selection.js';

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

/** The documents that selectors pick, or else those with these ids, gone or not. */
export type Choice = Where & { ids?: readonly string[] };

/**
 * Labels the chosen documents, or with null takes their labels away. Returns how many.
 *
 * @throws {CorpusError} `not-found` if an id is missing; then none is changed.
 */
export async function labelDocuments(
  corpus: Corpus,
  label: string | null,
  choice: Choice,
): Promise<number> {
  checkLabel(label);
  const { ids, ...selection } = await requireChosen(corpus, choice);
  if (!ids) return corpus.store.documents.label(label, selection);
  return corpus.store.documents.annotate([...new Set(ids)].map((id) => ({ id, label })));
}

/** Deletes the chosen documents, with all that was derived from them. Returns how many. */
export async function removeDocuments(corpus: Corpus, choice: Choice): Promise<number> {
  return corpus.store.documents.remove(await requireChosen(corpus, choice));
}

async function requireChosen(corpus: Corpus, { where, not, ids }: Choice): Promise<Choice> {
  const missing = new Set(ids);
  for await (const { id } of corpus.store.documents.getMany([...missing])) missing.delete(id);
  for (const id of missing) throw noSuchDocument(id);
  if (ids) return { ids };
  if (!where?.length) {
    throw new CorpusError('invalid-option', 'Give at least one selector; url:* picks everything.');
  }
  await requireSelected(corpus, { where, not });
  return { where, not };
}

export type DocumentDetail = StoredDocument<'text' | 'metadata' | 'links'> & {
  embedded?: EmbeddedRow[];
  /** With a `query`: where it matches in `text`, and the different strings that stand there. */
  highlights?: Highlight[];
  matched?: string[];
};

/** A page of the selected documents, without their text, in the order they were first stored. */
export async function listDocuments(
  { store: { documents } }: Corpus,
  options: Selection & PageOptions = {},
): Promise<Page<DocumentSummary>> {
  const { where, not, labelled } = options;
  const range = rangeOf(options);
  const items: DocumentSummary[] = [];
  for await (const item of documents.read({ where, not, labelled, ...range })) items.push(item);
  return { items, total: await documents.count({ where, not, labelled }), ...range };
}

/** A page of what `search` or `searchPassages` finds. Of passages, the total is an estimate until the last page. */
export async function searchPage(
  { store: { documents } }: Corpus,
  { query, passages, ...options }: PassageSearchOptions & { query: string; passages?: boolean },
): Promise<Page<SearchHit | PassageHit>> {
  const range = rangeOf(options);
  const method = passages ? 'searchPassages' : 'searchPage';
  return { ...(await documents[method](query, { ...options, ...range })), ...range };
}

/**
 * With `to` or `main`, its `text` and `embedded` are those that `extract` gives.
 *
 * @throws {CorpusError} `not-found`
 */
export async function getDocument(
  corpus: Corpus,
  id: string,
  { query, ...options }: RenderOptions & { query?: string } = {},
): Promise<DocumentDetail> {
  const document = await corpus.store.documents.get(id, ['text', 'metadata', 'links']);
  if (!document) throw noSuchDocument(id);
  const detail = { ...document, ...(await renderRow(corpus, id, options)) };
  if (query === undefined) return detail;
  const highlights = findMatches(query, detail.text, detail.language);
  const matched = new Set(highlights.map(({ start, end }) => detail.text.slice(start, end)));
  return { ...detail, highlights, matched: [...matched] };
}

/**
 * Renames a label, and the category that was learned from it, on gone documents too. A name that
 * is in use joins the two, and null deletes the label. Returns how many documents had either.
 *
 * @throws {CorpusError} `not-found` if none has.
 */
export async function renameLabel(
  corpus: Corpus,
  from: string,
  to: string | null,
): Promise<number> {
  checkLabel(to);
  const count = await corpus.store.documents.relabel(from, to);
  if (count > 0) return count;
  throw new CorpusError('not-found', `No document has the label or category "${from}".`);
}
