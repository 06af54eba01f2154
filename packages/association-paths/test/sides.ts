import { indexPages } from '../src/index.js';

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The first two arguments of `minePaths` and `coverPaths`. */
export async function sides(positives, negatives, options = {}) {
  const index = await indexPages([...positives, ...negatives], options);
  return [
    index,
    { positive: [...positives.map(() => true), ...negatives.map(() => false)] },
  ] as const;
}
