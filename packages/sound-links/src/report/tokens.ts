import { allTermsOf, type LinkDocument } from '../links/describe.js';

const TOKENS_LISTED = 20;

export interface TokenCount {
  token: string;
  count: number;
}

/** The 20 commonest tokens of each field, and of all three. */
export type TokenTables = Record<keyof LinkDocument | 'combined', TokenCount[]>;

export function commonestTokens(documents: readonly LinkDocument[]): TokenTables {
  return {
    name: commonest(documents.flatMap(({ name }) => name)),
    anchor: commonest(documents.flatMap(({ anchor }) => anchor)),
    around: commonest(documents.flatMap(({ around }) => around)),
    combined: commonest(documents.flatMap(allTermsOf)),
  };
}

function commonest(tokens: readonly string[]): TokenCount[] {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return Array.from(counts, ([token, count]) => ({ token, count }))
    .sort((a, b) => b.count - a.count || (a.token < b.token ? -1 : 1))
    .slice(0, TOKENS_LISTED);
}
