const HELD_LENGTH = 2 ** 20;

export interface Started<Item> {
  readonly item: Item;
  readonly pieces: AsyncIterable<string>;
}

/** Gives each item's output in order, while the next ones, `width` in all, are already being read. */
export function* readAhead<Item>(
  items: readonly Item[],
  width: number,
  read: (item: Item) => AsyncGenerator<string>,
): Generator<Started<Item>> {
  const window: Started<Item>[] = [];
  for (const item of items) {
    window.push({ item, pieces: begin(read(item)) });
    if (window.length === width) yield* window.splice(0, 1);
  }
  yield* window;
}

/** Starts a generator now, and holds the first of what it gives until that is asked for. */
function begin(pieces: AsyncGenerator<string>): AsyncIterable<string> {
  const opening = (async (): Promise<string> => {
    let held = '';
    while (held.length < HELD_LENGTH) {
      const { done, value } = await pieces.next();
      if (done) break;
      held += value;
    }
    return held;
  })();
  // A failure is thrown below, when this item's turn comes.
  opening.catch((): void => {});
  return (async function* (): AsyncGenerator<string> {
    yield await opening;
    yield* pieces;
  })();
}
