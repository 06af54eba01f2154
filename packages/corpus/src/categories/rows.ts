import type { Reason } from '@weblode/categorize';
import { withoutPasswords } from '@weblode/records';
import type { List } from './lists.js';

export interface CategoryRow {
  /** A document's id, or a site's host. */
  id: string;
  /** Null if there are no words to go by, or under `minConfidence`. */
  category: string | null;
  /** From 0 to 1. A listed document with a label has that for its category, and 1. */
  confidence: number;
  /** The address as the list has it, which a redirect or a missing scheme sets apart from `id`. */
  listed?: string;
  /** How many of a site's pages were pooled. */
  pages?: number;
  reasons?: Reason[];
}

/** Answers by document id. */
export type Answers = ReadonlyMap<string, CategoryRow>;

/** A row for each address of the list that has an answer, in its order. */
export function listedRows({ rows }: List, answers: Answers): CategoryRow[] {
  return rows.flatMap(({ id, cell }) => {
    const answer = id === null ? undefined : answers.get(id);
    return answer ? { ...answer, listed: withoutPasswords(cell) } : [];
  });
}

/** Gives each page its site's answer. The pages vote with their confidence. */
export function pooledBySite(answers: Answers): Answers {
  const sites = new Map<string, CategoryRow[]>();
  for (const page of answers.values()) {
    const site = siteOf(page.id);
    const pages = sites.get(site) ?? [];
    pages.push(page);
    sites.set(site, pages);
  }
  const pooled = new Map<string, CategoryRow>();
  for (const [site, pages] of sites) {
    const answer = { ...vote(pages), id: site, pages: pages.length };
    for (const { id } of pages) pooled.set(id, answer);
  }
  return pooled;
}

/** A document that is not on the web is a site of its own. */
function siteOf(id: string): string {
  return /^https?:/.test(id) && URL.canParse(id) ? new URL(id).host.replace(/^www\./, '') : id;
}

function vote(pages: readonly CategoryRow[]): CategoryRow {
  const voters = pages.filter(({ category }) => category !== null);
  const votes = new Map<string | null, number>();
  for (const { category, confidence } of voters) {
    votes.set(category, (votes.get(category) ?? 0) + confidence);
  }
  const votesFor = ({ category }: CategoryRow): number => votes.get(category) ?? 0;
  const [surest] = voters.sort((a, b) => votesFor(b) - votesFor(a) || b.confidence - a.confidence);
  return surest ? { ...surest, confidence: votesFor(surest) / voters.length } : pages[0];
}

export interface VisitShare {
  visitor: string;
  /** Null for visits to pages that failed or got no category. */
  category: string | null;
  visits: number;
  /** Of all this visitor's visits, so that a visitor's shares sum to 1. */
  share: number;
}

/** Visitors in the order of the list, each with their commonest category first. */
export function visitShares({ rows }: List, answers: Answers): VisitShare[] {
  const visitors = new Map<string, Map<string | null, number>>();
  for (const { name, id, times } of rows) {
    const category = id === null ? null : (answers.get(id)?.category ?? null);
    const counts = visitors.get(name) ?? new Map<string | null, number>();
    counts.set(category, (counts.get(category) ?? 0) + times);
    visitors.set(name, counts);
  }
  return [...visitors].flatMap(([visitor, counts]) => {
    const total = [...counts.values()].reduce((sum, visits) => sum + visits, 0);
    return [...counts]
      .sort(([, a], [, b]) => b - a)
      .map(([category, visits]) => ({ visitor, category, visits, share: visits / total }));
  });
}
