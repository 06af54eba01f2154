/** Puts rows that say the same thing under one another. Offer them in rank order. */
export class Folder {
  /** By segment: the ranks of the unfolded rows that match it. */
  private readonly leaders = new Map<number, number[]>();

  /** The rank of the first unfolded row that matches more than half of these segments, or null. */
  place(rank: number, segments: Int32Array): number | null {
    const shared = new Map<number, number>();
    for (const segment of segments) {
      for (const leader of this.leaders.get(segment) ?? []) {
        shared.set(leader, (shared.get(leader) ?? 0) + 1);
      }
    }
    let first = rank;
    for (const [leader, count] of shared) {
      if (2 * count > segments.length) first = Math.min(first, leader);
    }
    if (first < rank) return first;
    for (const segment of segments) {
      const leaders = this.leaders.get(segment);
      if (leaders) leaders.push(rank);
      else this.leaders.set(segment, [rank]);
    }
    return null;
  }
}
