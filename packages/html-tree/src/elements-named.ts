import { perTree } from './memo.js';
import { type Attributes, isElement, type Tree } from './tree.js';

const NONE: readonly number[] = [];

const indexByName = /* @__PURE__ */ perTree(({ nodes }) => {
  const index = new Map<string, number[]>();
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (isElement(node)) (index.get(node.name) ?? addName(index, node.name)).push(id);
  }
  return index;
});

/** Every spelling of a name leads to one list. */
function addName(index: Map<string, number[]>, name: string): number[] {
  const lowerCase = name.toLowerCase();
  const ids = index.get(lowerCase) ?? [];
  index.set(name, ids).set(lowerCase, ids);
  return ids;
}

/** The ids of the elements of a name, given in lower case. The first call on a tree lists them all. */
export function elementsNamed(tree: Tree, name: string): readonly number[] {
  return indexByName(tree).get(name) ?? NONE;
}

/** The ids of the elements that have `itemscope`, `itemprop` or `itemtype`. */
export const microdataElements: (tree: Tree) => number[] = /* @__PURE__ */ perTree(({ nodes }) => {
  const ids: number[] = [];
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (isElement(node) && hasMicrodata(node.attributes)) ids.push(id);
  }
  return ids;
});

function hasMicrodata(attributes: Attributes): boolean {
  for (const key in attributes)
    if (key === 'itemscope' || key === 'itemprop' || key === 'itemtype') return true;
  return false;
}

/** The ids of the elements that have one of the names, or are among `others`, in document order. */
export function elementsAmong(tree: Tree, names: string[], others = NONE): number[] {
  const lists = names.map((name) => elementsNamed(tree, name));
  const ids = others.concat(...lists).sort((a, b) => a - b);
  return ids.filter((id, at) => at === 0 || id !== ids[at - 1]);
}
