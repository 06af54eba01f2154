/** Makes a set from names with white space between, which reads better than a long array. */
export function setOf(names: string): ReadonlySet<string> {
  return new Set(names.split(/\s+/));
}
