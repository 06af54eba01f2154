const DEEPEST = 6;

/** Gives headings their levels. A heading's rank is greater the more that its look stands out. */
export class Outline {
  /** Of all headings so far, the greatest first. */
  #ranks: number[] = [];
  /** The headings of the sections that are open. */
  readonly #open: { rank: number; level: number }[] = [];
  /** Of the latest heading with each number. */
  readonly #levels = new Map<string, number>();

  learn(ranks: readonly number[]): void {
    this.#ranks = [...new Set([...this.#ranks, ...ranks])].sort((a, b) => b - a);
  }

  /** The level of the next heading, which is never more than one below that of its section. */
  enter(rank: number, number?: string): number {
    const open = this.#open;
    const told = this.#levelTold(number ?? '');
    open.length = 1 + open.findLastIndex((one) => (told ? one.level < told : one.rank > rank));
    const deepest = Math.min((open.at(-1)?.level ?? DEEPEST) + 1, DEEPEST);
    const level = Math.min(told ?? this.#ranks.indexOf(rank) + 1, deepest);
    open.push({ rank, level });
    if (number) this.#levels.set(number, level);
    return level;
  }

  /** Whatever its look, "2.4" is level with "2.3", or else below "2". */
  #levelTold(number: string): number | undefined {
    const [, outer, sign, last] = /^(.+)([.-])(\d+)$/.exec(number) ?? [];
    const section = this.#levels.get(outer);
    return this.#levels.get(`${outer}${sign}${Number(last) - 1}`) ?? (section && section + 1);
  }
}
