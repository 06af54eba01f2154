/**
 * Elements and text in document order. A node's id is its index, and `nodes[0]` is the root
 * element. The list is flat, so a tree of any depth is plain JSON.
 */
export interface Tree {
  readonly nodes: readonly TreeNode[];
}

export type TreeNode = ElementNode | TextNode;

export type Attributes = Readonly<Record<string, string>>;

export interface ElementNode {
  readonly name: string;
  readonly attributes: Attributes;
  /** The parent's id, or -1 at the root. */
  readonly parent: number;
  /** The id after the last descendant: the element at `id` holds the ids `id + 1` to `end - 1`. */
  readonly end: number;
}

export interface TextNode {
  readonly text: string;
  readonly parent: number;
}

/** Shared by every element that has no attributes. */
export const NO_ATTRIBUTES: Attributes = Object.freeze({});

/** Tells an element from a text node. */
export function isElement(node: TreeNode): node is ElementNode {
  return 'name' in node;
}
