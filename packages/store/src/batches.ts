/** Well under the number of parameters that either database allows in one statement. */
const BATCH_SIZE = 500;

export function* inBatches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
