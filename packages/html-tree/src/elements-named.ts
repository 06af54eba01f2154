import { isElement, type Tree } from './tree.js';

const indexes = new WeakMap<Tree, Map<string, number[]>>();
const NONE: readonly number[] = [];

/** The ids of the elements of a name, given in lower case. The first call on a tree lists them all. */
export function elementsNamed(tree: Tree, name: string): readonly number[] {
  let index = indexes.get(tree);
  if (!index) {
    index = indexByName(tree);
    indexes.set(tree, index);
  }
  return index.get(name) ?? NONE;
}

function indexByName({ nodes }: Tree): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (isElement(node)) (index.get(node.name) ?? addName(index, node.name)).push(id);
  }
  return index;
}

/** Every spelling of a name leads to one list. */
function addName(index: Map<string, number[]>, name: string): number[] {
  const lowerCase = name.toLowerCase();
  const ids = index.get(lowerCase) ?? [];
  index.set(name, ids).set(lowerCase, ids);
  return ids;
}
