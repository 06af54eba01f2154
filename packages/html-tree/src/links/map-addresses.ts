import { isElement, type Tree } from '../tree.js';

const ADDRESSES = ['href', 'src', 'data', 'action', 'cite', 'poster'];

/** A copy of a tree with each address, and the `content` of a refresh, passed through `map`. */
export function mapAddresses(tree: Tree, map: (address: string) => string): Tree {
  const nodes = tree.nodes.map((node) => {
    if (!isElement(node)) return node;
    let { attributes } = node;
    const isRefresh = attributes['http-equiv']?.toLowerCase() === 'refresh';
    for (const name of isRefresh ? ['content'] : ADDRESSES) {
      if (attributes[name]) attributes = { ...attributes, [name]: map(attributes[name]) };
    }
    return attributes === node.attributes ? node : { ...node, attributes };
  });
  return { ...tree, nodes };
}
