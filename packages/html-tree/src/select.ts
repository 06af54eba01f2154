import type { Options } from 'css-select';
import type { Selector } from 'css-what';
import { cssSelect, cssWhat } from '#on-demand/selectors';
import { elementsNamed } from './elements-named.js';
import { HtmlTreeError } from './errors.js';
import { childrenOf, endOf, valueOf as textOf } from './navigation.js';
import { type ElementNode, isElement, type Tree } from './tree.js';

/** Gives the ids of the nodes that match, in document order. */
export type CompiledSelector = (tree: Tree, within?: number) => number[];

/** A combinator, and the compound selector after it. */
interface Step {
  readonly combinator: string;
  /** The element name that it asks for, if any. */
  readonly name?: string;
  matches(id: number): boolean;
}

/** A compiled selector serves many trees, so its adapter reads the current one from here. */
interface Search {
  tree: Tree;
  within: number;
  /** css-select takes 0 for no node, so it is given each id plus one. */
  readonly children: Map<number, number[]>;
}

const NO_TREE: Tree = { nodes: [] };

/**
 * Finds the nodes that a CSS selector matches, in document order. `#text` stands for text nodes, as
 * in `li > #text`. With `within`, the search starts at that element, which `:scope` names.
 *
 * Each combinator takes one pass over the tree, however deep it is.
 *
 * @throws {HtmlTreeError} `invalid-path-expression`
 */
export function select(tree: Tree, selector: string, within = 0): number[] {
  return compileSelector(selector)(tree, within);
}

/**
 * Reads a selector once, for use on many trees.
 *
 * @throws {HtmlTreeError} `invalid-path-expression`
 */
export function compileSelector(selector: string): CompiledSelector {
  const search: Search = { tree: NO_TREE, within: 0, children: new Map() };
  let chains: Step[][];
  try {
    chains = cssWhat()
      .parse(selector)
      .map((tokens) => stepsOf(tokens, search));
    if (chains.length === 0) throw new Error('It is empty');
  } catch (error) {
    throw new HtmlTreeError(
      'invalid-path-expression',
      `Cannot read the CSS selector "${selector}". ${(error as Error).message.trim()}.`,
    );
  }
  return (tree, within = 0) => {
    search.tree = tree;
    search.within = within;
    const found = chains.map((steps) =>
      steps.reduce((ids, step) => reach(tree, ids, step).filter(step.matches), [within]),
    );
    search.tree = NO_TREE;
    if (search.children.size > 0) search.children.clear();
    return found.length === 1 ? found[0] : [...new Set(found.flat())].sort((a, b) => a - b);
  };
}

function stepsOf(tokens: Selector[], search: Search): Step[] {
  const compounds: { combinator: string; parts: Selector[] }[] = [];
  const { isTraversal } = cssWhat();
  for (const token of tokens) {
    if (isTraversal(token)) compounds.push({ combinator: token.type, parts: [] });
    else if (compounds.length === 0) compounds.push({ combinator: 'self', parts: [token] });
    else compounds[compounds.length - 1].parts.push(token);
  }
  return compounds.map(({ combinator, parts }): Step => {
    const [first] = parts;
    if (!first) throw new Error('Something must follow each combinator');
    if (/parent|column/.test(combinator)) throw new Error('That combinator is not supported');
    if (parts.length === 1 && isTextStep(first)) {
      return { combinator, matches: (id) => !isElement(search.tree.nodes[id]) };
    }
    const name = first.type === 'tag' ? first.name.toLowerCase() : undefined;
    const rest = parts.filter((part) => part.type !== 'pseudo' || part.name !== 'scope');
    const isScope = rest.length < parts.length;
    const options = { adapter: adapterFor(search), cacheResults: false };
    const test = cssSelect().compile<number, number>([rest], options);
    const matches = (id: number): boolean => (!isScope || id === search.within) && test(id + 1);
    return { combinator, name, matches };
  });
}

function isTextStep(token: Selector): boolean {
  // Only the shorthand has this mark, so `[id=text]` still finds an element.
  const isShorthand = token.type === 'attribute' && token.ignoreCase === 'quirks';
  return isShorthand && token.name === 'id' && token.value === 'text';
}

/** The nodes that a combinator leads to from any of `ids`, in document order. */
function reach(tree: Tree, ids: readonly number[], { combinator, name }: Step): number[] {
  const found: number[] = [];
  if (combinator === 'self' && ids[0] === 0 && name) return elementsNamed(tree, name).slice();
  if (combinator === 'self' || combinator === 'descendant') {
    let next = 0;
    for (const id of ids) {
      next = Math.max(next, combinator === 'self' ? id : id + 1);
      for (const end = endOf(tree, id); next < end; next++) found.push(next);
    }
    return found;
  }
  const passed = new Set<number>();
  for (const id of ids) {
    const parent = combinator === 'child' ? id : tree.nodes[id].parent;
    if (parent === -1 || passed.has(parent)) continue;
    if (combinator === 'sibling') passed.add(parent);
    const end = endOf(tree, parent);
    for (let at = parent === id ? id + 1 : endOf(tree, id); at < end; at = endOf(tree, at)) {
      found.push(at);
      if (combinator === 'adjacent' && isElement(tree.nodes[at])) break;
    }
  }
  return ids.length > 1 ? found.sort((a, b) => a - b) : found;
}

function adapterFor(search: Search): Options<number, number>['adapter'] {
  const element = (node: number): ElementNode => search.tree.nodes[node - 1] as ElementNode;
  const getParent = (node: number): number | null => element(node).parent + 1 || null;
  function getChildren(node: number): number[] {
    const children =
      search.children.get(node) ?? childrenOf(search.tree, node - 1).map((id) => id + 1);
    search.children.set(node, children);
    return children;
  }
  function getAttributeValue(node: number, name: string): string | undefined {
    const { attributes } = element(node);
    if (Object.hasOwn(attributes, name)) return attributes[name];
    // SVG and XML keep the case of their names, and css-select asks in lower case.
    for (const key in attributes) {
      if (key.length === name.length && key.toLowerCase() === name) return attributes[key];
    }
    return undefined;
  }
  return {
    isTag: (node): node is number => isElement(element(node)),
    getName: (node) => element(node).name.toLowerCase(),
    getText: (node) => textOf(search.tree, node - 1),
    getParent,
    getChildren,
    getSiblings: (node) => (node === 1 ? [node] : getChildren(element(node).parent + 1)),
    getAttributeValue,
    hasAttrib: (node, name) => getAttributeValue(node, name) !== undefined,
    removeSubsets: (nodes) => nodes,
  };
}
