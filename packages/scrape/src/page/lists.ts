export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);
}

/** The part of the items that pass a test, or 0 if there are none. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** A copy in rising order of `rank`. Ties keep their order. */
export function sortedBy<Item>(items: Iterable<Item>, rank: (item: Item) => number): Item[] {
  return Array.from(items, (item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** At most `count` items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]);
}

/** Remembers a function's latest results, in bounded memory. */
export function remembered<Result>(make: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (results.size > 5000) results.clear();
    return cached(results, key, () => make(key));
  };
}

export function cached<Key, Result>(
  results: { get(key: Key): Result | undefined; set(key: Key, result: Result): unknown },
  key: Key,
  make: () => Result,
): Result {
  let result = results.get(key);
  if (result === undefined) {
    result = make();
    results.set(key, result);
  }
  return result;
}
