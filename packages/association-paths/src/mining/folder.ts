/** Puts rows that say the same thing under one another. Offer them in rank order. */
export class Folder {
  /** By passage: the ranks of the unfolded rows that match it. */
  private readonly leaders = new Map<number, number[]>();

  /** The rank of the first unfolded row that matches more than half of these passages, or null. */
  place(rank: number, passages: readonly number[]): number | null {
    const shared = new Map<number, number>();
    for (const passage of passages) {
      for (const leader of this.leaders.get(passage) ?? []) {
        shared.set(leader, (shared.get(leader) ?? 0) + 1);
      }
    }
    let first = rank;
    for (const [leader, count] of shared) {
      if (2 * count > passages.length) first = Math.min(first, leader);
    }
    if (first < rank) return first;
    for (const passage of passages) {
      const leaders = this.leaders.get(passage);
      if (leaders) leaders.push(rank);
      else this.leaders.set(passage, [rank]);
    }
    return null;
  }
}
