/** Makes a set from words with white space between, which reads better than a long array. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
