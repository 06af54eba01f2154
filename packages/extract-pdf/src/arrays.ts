/** How many arguments a call can surely take. */
const MAX_ARGUMENTS = 10_000;

/** As `flat` does, which costs ten times as much for each item. */
export function flatten<Item>(arrays: readonly (readonly Item[])[]): Item[] {
  return arrays.length > MAX_ARGUMENTS ? arrays.flat() : ([] as Item[]).concat(...arrays);
}

/** Cuts items into stretches, before each one but the first that `starts` another. */
export function splitBefore<Item>(
  items: readonly Item[],
  starts: (item: Item, before: Item, index: number) => boolean,
): Item[][] {
  const stretches: Item[][] = [];
  for (let start = 0, i = 1; i <= items.length; i++) {
    if (i < items.length && !starts(items[i], items[i - 1], i)) continue;
    stretches.push(items.slice(start, i));
    start = i;
  }
  return stretches;
}

export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  items.forEach((item) => {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}
