import { forEachRun } from './text-ranges.js';
import { isElement, type Tree } from './tree.js';
import { visibleText } from './visible-text.js';

export interface TextPlace {
  /** The id of a text node. */
  readonly node: number;
  /** In that node's own text, in UTF-16 code units. */
  readonly offset: number;
}

const SPACE = /\s/;

/**
 * Makes a function that leads from an offset in a tree's visible text to the character that it came
 * from. White space or a mark leads to the next character, and an offset past the last gives null. Making it
 * takes linear time; a call takes O(log n) and the length of one node.
 */
export function locateText(
  tree: Tree,
  text: string = visibleText(tree),
): (offset: number) => TextPlace | null {
  const pieces: { node: number; shown: string; start: number; end: number }[] = [];
  forEachRun(tree, text, (node, start, end, shown) => pieces.push({ node, shown, start, end }));
  return (wanted) => {
    let [low, high] = [0, pieces.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (pieces[middle].end > wanted) high = middle;
      else low = middle + 1;
    }
    if (low === pieces.length) return null;
    const { node, shown, start } = pieces[low];
    const source = tree.nodes[node];
    const own = isElement(source) ? '' : source.text;
    let offset = skipSpace(shown, 0);
    for (
      let i = text.indexOf(shown[offset], start);
      i >= 0 && i < wanted && offset < shown.length;
    ) {
      offset = skipSpace(shown, offset + 1);
      i = text.indexOf(shown[offset], i + 1);
    }
    return {
      node,
      offset: Math.min(Math.max(own.indexOf(shown), 0) + offset, Math.max(own.length - 1, 0)),
    };
  };
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && SPACE.test(text[at])) at++;
  return at;
}
