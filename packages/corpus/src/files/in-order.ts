/** Works on several items at once and yields the results in the items' order. */
export async function* mapInOrder<Item, Result>(
  items: Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<[Item, Result]> {
  const underWay: Promise<[Item, Result]>[] = [];
  for (const item of items) {
    const result = work(item).then((value): [Item, Result] => [item, value]);
    // A failure surfaces at its turn; until then it must not count as unhandled.
    result.catch(() => {});
    underWay.push(result);
    if (underWay.length >= concurrency) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}
