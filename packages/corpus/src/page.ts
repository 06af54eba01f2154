export interface PageOptions {
  /** Default 50. */
  limit?: number;
  offset?: number;
}

/** A stretch of a longer list. */
export interface Page<Item> extends Required<PageOptions> {
  items: Item[];
  /** The length of the whole list. */
  total: number;
}

export function rangeOf({ limit = 50, offset = 0 }: PageOptions): Required<PageOptions> {
  return { limit, offset };
}

/** Goes through all the items to count them, and holds only those on the page. */
export async function takePage<Item>(
  all: Iterable<Item> | AsyncIterable<Item>,
  options: PageOptions = {},
): Promise<Page<Item>> {
  const { limit, offset } = rangeOf(options);
  const items: Item[] = [];
  let total = 0;
  for await (const item of all) {
    if (total++ >= offset && items.length < limit) items.push(item);
  }
  return { items, total, limit, offset };
}
