import { isHidden } from '../rendering.js';
import { nodesInRanges, rangesOfNodes, type TextRange } from '../text-ranges.js';
import { isElement, type Tree } from '../tree.js';
import { titleOf, visibleText } from '../visible-text.js';
import { type Outline, outlineOf } from './outline.js';
import { withoutTexts } from './prune.js';
import { selectBlocks } from './select.js';

/**
 * A copy of the page with its `head` and only its main content: an article, the posts of a thread,
 * the items of a listing. The headline goes, since the title repeats it. A trained model judges
 * each block by its markup and the shape of its text, and reads no words. A page in which nothing
 * would be left is returned whole. Takes linear time.
 */
export function mainContent(tree: Tree): Tree {
  const outline = outlineOf(tree);
  return treeOfBlocks(outline, selectBlocks(outline));
}

/** The visible text of `mainContent`. */
export function mainText(tree: Tree): string {
  return visibleText(mainContent(tree));
}

/** The page with only the blocks that are marked with 1. A `title` replaces the headline. */
export function treeOfBlocks(outline: Outline, kept: Uint8Array, title?: string | null): Tree {
  const { tree, headline } = outline;
  if (kept.length === 0) return tree;
  const body = kept.slice();
  if (title || (titleOf(tree) !== null && kept.some((keeps, at) => keeps && at !== headline))) {
    body[headline] = 0;
  }
  return withoutTexts(tree, droppedNodes(outline, body), title);
}

/** The runs of a page's visible text that are not in the blocks that are marked with 1. */
export function rangesBesideBlocks(outline: Outline, kept: Uint8Array, text: string): TextRange[] {
  if (kept.length === 0) return [];
  const dropped = droppedNodes(outline, kept);
  return rangesOfNodes(outline.tree, text, (id) => dropped[id] === 1);
}

/** A copy of a page without sorted ranges of its visible text. */
export function treeOutside(
  tree: Tree,
  ranges: readonly TextRange[],
  text: string = visibleText(tree),
): Tree {
  return ranges.length === 0 ? tree : withoutTexts(tree, nodesInRanges(tree, text, ranges));
}

/** Marks the texts that go. What is in no block but may be shown, as a formula is, follows the block before. */
function droppedNodes({ tree: { nodes }, blocks }: Outline, kept: Uint8Array): Uint8Array {
  const dropped = new Uint8Array(nodes.length).fill(1);
  for (let place = 0; place < blocks.length; place++) {
    const { texts } = blocks[place];
    for (let at = 0; kept[place] && at < texts.length; at++)
      for (let id = texts[at]; id !== -1 && dropped[id]; id = nodes[id].parent) dropped[id] = 0;
  }
  let isInKept = false;
  for (let id = 1, next = 0, hiddenEnd = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (next < blocks.length && id === blocks[next].texts[0]) isInKept = kept[next++] === 1;
    // What holds kept text is not hidden.
    if (!dropped[id]) continue;
    if (isElement(node) && id >= hiddenEnd && isHidden(node)) hiddenEnd = node.end;
    if (isElement(node) || id < hiddenEnd) dropped[id] = isInKept ? 0 : 1;
    else if (node.text.trim() === '') dropped[id] = 0;
  }
  return dropped;
}
