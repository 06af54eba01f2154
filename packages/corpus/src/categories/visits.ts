import type { List } from './lists.js';
import type { Answers } from './rows.js';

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
