import type { Corpus } from './corpus.js';
import type { Where } from './selection.js';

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
  for (const [kind, selectors] of [
    ['where', where],
    ['not', not],
  ] as const) {
    for (const selector of selectors) {
      applied[kind].push(selector);
      const kept = await store.documents.count(applied);
      summary.filters.push({ kind, selector, dropped: summary.kept - kept });
      summary.kept = kept;
    }
  }
  return summary;
}
