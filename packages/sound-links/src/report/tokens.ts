import type { LinkDocument } from '../links/describe.js';

const TOKENS_LISTED = 20;

export interface TokenCount {
  token: string;
  count: number;
}

/** The 20 commonest tokens of each field, and of all three. */
export type TokenTables = Record<keyof LinkDocument | 'combined', TokenCount[]>;

export function commonestTokens(documents: readonly LinkDocument[]): TokenTables {
  return {
    name: commonest(documents, ['name']),
    anchor: commonest(documents, ['anchor']),
    around: commonest(documents, ['around']),
    combined: commonest(documents, ['name', 'anchor', 'around']),
  };
}

function commonest(
  documents: readonly LinkDocument[],
  fields: (keyof LinkDocument)[],
): TokenCount[] {
  const counts = new Map<string, number>();
  for (const field of fields) {
    for (const document of documents) {
      for (const token of document[field]) counts.set(token, (counts.get(token) ?? 0) + 1);
    }
  }
  return Array.from(counts, ([token, count]) => ({ token, count }))
    .sort((a, b) => b.count - a.count || (a.token < b.token ? -1 : 1))
    .slice(0, TOKENS_LISTED);
}
