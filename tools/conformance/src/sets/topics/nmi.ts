/** Over the arithmetic mean of the two entropies, as scikit-learn's `normalized_mutual_info_score`. */
export function normalizedMutualInformation(a: readonly unknown[], b: readonly unknown[]): number {
  const joint = entropy(a.map((value, i) => `${value} ${b[i]}`));
  return 2 - (2 * joint) / (entropy(a) + entropy(b));
}

function entropy(values: readonly unknown[]): number {
  const shares = new Map<unknown, number>();
  for (const value of values) shares.set(value, (shares.get(value) ?? 0) + 1 / values.length);
  return [...shares.values()].reduce((sum, share) => sum - share * Math.log(share), 0);
}
