/**
 * Works on several items at once and yields the results in the items' order. It starts no more
 * while the weight of those that are started and not yet yielded has reached `capacity`.
 */
export async function* mapInOrder<Item, Result>(
  items: Iterable<Item>,
  { capacity, weigh }: { capacity: number; weigh: (item: Item) => number },
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<[Item, Result]> {
  const underWay: Promise<[Item, Result]>[] = [];
  let load = 0;
  for (const item of items) {
    const result = work(item).then((value): [Item, Result] => [item, value]);
    // A failure surfaces at its turn; until then it must not count as unhandled.
    result.catch(() => {});
    underWay.push(result);
    load += weigh(item);
    while (load >= capacity) {
      const first = await (underWay.shift() as Promise<[Item, Result]>);
      load -= weigh(first[0]);
      yield first;
    }
  }
  yield* underWay;
}
