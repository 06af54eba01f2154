import { isHidden } from './rendering.js';
import type { TextNode, Tree } from './tree.js';
import { visibleText } from './visible-text.js';
import { walk } from './walk.js';

export interface TextPlace {
  /** The id of a text node. */
  readonly node: number;
  /** In that node's own text, in UTF-16 code units. */
  readonly offset: number;
}

const SPACE = /\s/;

/**
 * Makes a function that leads from an offset in a tree's visible text to the character that it came
 * from. White space leads to the next character, and an offset past the last gives null. Making it
 * takes linear time; a call takes O(log n) and the length of one node.
 */
export function locateText(
  tree: Tree,
  text: string = visibleText(tree),
): (offset: number) => TextPlace | null {
  // Layout changes only white space, so all other characters pair up in order.
  const nodes: number[] = [];
  const ends: number[] = [];
  let at = 0;
  walk(tree, {
    start: (element, id) => id === 0 || !isHidden(element),
    text(own, id) {
      for (let i = skipSpace(own, 0); i < own.length; i = skipSpace(own, i + 1)) {
        at = skipSpace(text, at) + 1;
      }
      nodes.push(id);
      ends.push(at);
    },
  });
  return (wanted) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (ends[middle] > wanted) high = middle;
      else low = middle + 1;
    }
    if (low === ends.length) return null;
    const own = (tree.nodes[nodes[low]] as TextNode).text;
    let offset = skipSpace(own, 0);
    for (let i = skipSpace(text, ends[low - 1] ?? 0); i < wanted; i = skipSpace(text, i + 1)) {
      offset = skipSpace(own, offset + 1);
    }
    return { node: nodes[low], offset };
  };
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && SPACE.test(text[at])) at++;
  return at;
}
