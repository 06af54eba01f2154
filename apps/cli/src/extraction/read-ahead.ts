const HELD_LENGTH = 2 ** 20;

export interface Started<Item> {
  readonly item: Item;
  /** Whether it gave no output at all. */
  readonly isEmpty: boolean;
  readonly pieces: AsyncIterable<string>;
}

/** Gives each item's output in order, while the start of the next `width` is already being read. */
export async function* readAhead<Item>(
  items: readonly Item[],
  width: number,
  read: (item: Item) => AsyncGenerator<string>,
): AsyncGenerator<Started<Item>> {
  const started: Promise<Started<Item>>[] = [];
  for (const item of items) {
    const next = begin(item, read(item));
    // A failure is thrown in its turn.
    next.catch((): void => {});
    if (started.push(next) === width) yield started.shift() as Promise<Started<Item>>;
  }
  yield* started;
}

async function begin<Item>(item: Item, rest: AsyncGenerator<string>): Promise<Started<Item>> {
  let held = '';
  while (held.length < HELD_LENGTH) {
    const { done, value } = await rest.next();
    if (done) break;
    held += value;
  }
  return { item, isEmpty: held === '', pieces: joined(held, rest) };
}

async function* joined(first: string, rest: AsyncGenerator<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}
