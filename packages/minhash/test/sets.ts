import fc from 'fast-check';
import { expect } from 'vitest';

export const METHODS = ['k-permutation', 'one-permutation'] as const;

export const members = fc.array(fc.oneof(fc.string({ maxLength: 3 }), fc.nat(50)), {
  maxLength: 60,
  size: 'max',
});

export const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** Two sets of `size` look-alike words that share `shared` of them. */
export function overlappingSets(size: number, shared: number, prefix = 'w') {
  const words = range(0, 2 * size - shared).map((i) => `${prefix}${i}`);
  return { a: words.slice(0, size), b: words.slice(-size), jaccard: shared / words.length };
}

export function jaccardOf<T>(a: Iterable<T>, b: Iterable<T>): number {
  const union = new Set([...a, ...b]).size;
  return union === 0 ? 1 : (new Set(a).size + new Set(b).size - union) / union;
}

export const mean = (values: number[]) => values.reduce((sum, x) => sum + x, 0) / values.length;

/** The mean squared error as a multiple of what theory gives, after checking for bias. */
export function checkedVarianceRatio(estimates: number[], truth: number, error: number): number {
  expect(Math.abs(mean(estimates) - truth)).toBeLessThan((4 * error) / Math.sqrt(estimates.length));
  return mean(estimates.map((estimate) => (estimate - truth) ** 2)) / error ** 2;
}

export const withCode = (code: string) => expect.objectContaining({ code });
