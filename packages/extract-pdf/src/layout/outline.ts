const DEEPEST = 6;

/** Gives headings their levels. A heading's rank is greater the more that its look stands out. */
export class Outline {
  /** Of all headings so far, the greatest first. */
  #ranks: number[] = [];
  /** The headings of the sections that are open. */
  readonly #open: { rank: number; level: number }[] = [];

  learn(ranks: readonly number[]): void {
    this.#ranks = [...new Set([...this.#ranks, ...ranks])].sort((a, b) => b - a);
  }

  /** The level of the next heading, which is never more than one below that of its section. */
  enter(rank: number): number {
    const open = this.#open;
    while (open.length > 0 && open[open.length - 1].rank <= rank) open.pop();
    const level = Math.min(
      this.#ranks.indexOf(rank) + 1,
      (open.at(-1)?.level ?? DEEPEST) + 1,
      DEEPEST,
    );
    open.push({ rank, level });
    return level;
  }
}
