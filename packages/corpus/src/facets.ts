import type { Tally } from '@weblode/store';
import type { Corpus } from './corpus.js';
import type { Where } from './selection.js';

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
  const ownOf = (kind: string): string | undefined =>
    where.find((selector) => selector.startsWith(`${kind}:`));
  const tally = (
    field: 'mime' | 'language' | 'label' | 'category',
    without?: string,
  ): Promise<Tally[]> => {
    const selection = { where: where.filter((selector) => selector !== without), not };
    return query ? documents.tallyHits(field, query, selection) : documents.tally(field, selection);
  };
  return {
    documents: await (query
      ? documents.countHits(query, { where, not })
      : documents.count({ where, not })),
    formats: await tally('mime', ownOf('mime')),
    languages: await tally('language', ownOf('lang')),
    labels: await tally('label', ownOf('label')),
    categories: await tally('category', ownOf('category')),
  };
}
