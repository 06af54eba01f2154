import type { Tree } from './tree.js';

const MOST_KEYS = 4096;
const LONGEST_KEY = 256;

/** Remembers a function's answers from page to page, since a site's pages repeat their class names. */
export function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  function learn(key: string): Value {
    const own = detach(key);
    const value = compute(own);
    if (known.size === MOST_KEYS) known.clear();
    if (own.length <= LONGEST_KEY) known.set(own, value);
    return value;
  }
  return (key) => known.get(key) ?? learn(key);
}

/** V8 keeps a slice of 13 characters or more as a view, which would hold on to its whole page. */
export function detach(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}

/** Remembers a function's answer for each tree, for as long as the tree lives. */
export function perTree<Value>(compute: (tree: Tree) => Value): (tree: Tree) => Value {
  const known = new WeakMap<Tree, Value>();
  return (tree) => {
    if (!known.has(tree)) known.set(tree, compute(tree));
    return known.get(tree) as Value;
  };
}
