import type { Tally, TallyField } from '@weblode/store';
import type { Corpus, Where } from './corpus.js';

export interface FilterSummary {
  /** Before any filter: the live ones, or all if a `state:` selector is given. */
  documents: number;
  kept: number;
  /** Those of `where`, then those of `not`. A document counts under the first that drops it. */
  filters: { kind: 'where' | 'not'; selector: string; dropped: number }[];
}

/** How many documents each selector drops. */
export async function summarizeFilters(
  { store }: Corpus,
  { where = [], not = [] }: Where,
): Promise<FilterSummary> {
  const namesState = [...where, ...not].some((selector) => selector.startsWith('state:'));
  const applied = { where: namesState ? ['state:any'] : [], not: [] as string[] };
  const documents = await store.documents.count(applied);
  const summary: FilterSummary = { documents, kept: documents, filters: [] };
  for (const kind of ['where', 'not'] as const) {
    for (const selector of { where, not }[kind]) {
      applied[kind].push(selector);
      const kept = await store.documents.count(applied);
      summary.filters.push({ kind, selector, dropped: summary.kept - kept });
      summary.kept = kept;
    }
  }
  return summary;
}

/** Commonest first. A value of null counts the documents that have none. */
export interface Facets {
  documents: number;
  formats: Tally[];
  languages: Tally[];
  labels: Tally[];
  categories: Tally[];
}

/**
 * Counts the selected documents that match a query, if one is given. Each kind is counted without
 * its own selector, so that it shows what choosing another would find.
 */
export async function countFacets(
  { store: { documents } }: Corpus,
  { query, where = [], not }: Where & { query?: string } = {},
): Promise<Facets> {
  function tally(field: TallyField, kind: string = field): Promise<Tally[]> {
    const own = where.find((selector) => selector.startsWith(`${kind}:`));
    const selection = { where: where.filter((selector) => selector !== own), not };
    return query ? documents.tallyHits(field, query, selection) : documents.tally(field, selection);
  }
  const all = { where, not };
  return {
    documents: await (query ? documents.countHits(query, all) : documents.count(all)),
    formats: await tally('mime'),
    languages: await tally('language', 'lang'),
    labels: await tally('label'),
    categories: await tally('category'),
  };
}
