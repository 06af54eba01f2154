import { pMapIterable } from 'p-map';

const HELD_LENGTH = 2 ** 20;

export interface Started<Item> {
  readonly item: Item;
  /** Whether it gave no output at all. */
  readonly isEmpty: boolean;
  readonly pieces: AsyncIterable<string>;
}

/** Gives each item's output in order, while the start of the next `width` is already being read. */
export function readAhead<Item>(
  items: readonly Item[],
  width: number,
  read: (item: Item) => AsyncGenerator<string>,
): AsyncIterable<Started<Item>> {
  const begin = async (item: Item): Promise<Started<Item>> => {
    const rest = read(item);
    let held = '';
    while (held.length < HELD_LENGTH) {
      const { done, value } = await rest.next();
      if (done) break;
      held += value;
    }
    async function* pieces(): AsyncGenerator<string> {
      yield held;
      yield* rest;
    }
    return { item, isEmpty: held === '', pieces: pieces() };
  };
  return pMapIterable(items, begin, { concurrency: width });
}
