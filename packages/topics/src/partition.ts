/** The group of a text that is in none. */
export const NONE = -1;

/** Groups are numbered from 0, largest first, and none is empty. */
export interface Partition {
  readonly groupOf: Int32Array;
  readonly count: number;
}

/** Numbers any groups afresh. The texts of all but the `most` largest are left in none. */
export function partitionOf(groups: Int32Array, most = Infinity): Partition {
  const sizes = new Map<number, number>();
  for (const group of groups) if (group !== NONE) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const kept = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, most);
  const numbers = new Map(kept.map(([group], number) => [group, number]));
  return { groupOf: groups.map((group) => numbers.get(group) ?? NONE), count: kept.length };
}
