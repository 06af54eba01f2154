import { TreeBuilder } from '../builder.js';
import { childrenOf, nameOf } from '../navigation.js';
import { isCell } from '../rendering.js';
import { nodesInRanges, rangesOfNodes, type TextRange, textOutside } from '../text-ranges.js';
import type { ElementNode, Tree } from '../tree.js';
import { visibleText } from '../visible-text.js';
import { walk } from '../walk.js';
import { findClutter } from './clutter.js';
import { findContainer } from './container.js';
import { withoutTexts } from './prune.js';
import { survey } from './survey.js';
import { totalsOf } from './totals.js';

/**
 * A copy of the page with its `head` and only its article: no menus, footers, comments, captions
 * or headline. It goes by the amount of text, links and markup, so it works in any language.
 * A page in which nothing would be left, such as a list of links, is returned whole.
 * Takes linear time.
 */
export function mainContent(tree: Tree): Tree {
  const page = survey(tree);
  const totals = totalsOf(page);
  const container = findContainer(page, totals);
  const clutter = findClutter(page, totals, container);
  const article = asPage(tree, container, clutter);
  return visibleText(article) === '' ? tree : article;
}

/** The visible text of `mainContent`. */
export function mainText(tree: Tree): string {
  return visibleText(mainContent(tree));
}

/** The runs of a page's visible text that are not its main content. */
export function findBoilerplate(tree: Tree, text: string = visibleText(tree)): TextRange[] {
  const page = survey(tree);
  const totals = totalsOf(page);
  const container = findContainer(page, totals);
  const clutter = findClutter(page, totals, container);
  const { end } = tree.nodes[container] as ElementNode;
  const isOutside = (id: number): boolean =>
    nameOf(tree, tree.nodes[id].parent) !== 'h1' &&
    (id < container || id >= end || clutter[id] === 1);
  const ranges = rangesOfNodes(tree, text, isOutside);
  return textOutside(text, ranges) === '' ? [] : ranges;
}

/** A copy of a page without sorted ranges of its visible text, such as `findBoilerplate` gives. */
export function treeOutside(
  tree: Tree,
  ranges: readonly TextRange[],
  text: string = visibleText(tree),
): Tree {
  return ranges.length === 0 ? tree : withoutTexts(tree, nodesInRanges(tree, text, ranges));
}

function asPage(tree: Tree, container: number, clutter: Uint8Array): Tree {
  const builder = new TreeBuilder();
  const head = childrenOf(tree, 0).find((id: number): boolean => nameOf(tree, id) === 'head');
  const copier = {
    start({ name, attributes }: ElementNode, id: number): boolean {
      if (clutter[id]) return false;
      builder.start(id === container && isCell(name) ? 'div' : name, attributes);
      return true;
    },
    text: (text: string, id: number): void => builder.text(clutter[id] ? '' : text),
    end: (): void => builder.end(),
  };
  if (head !== undefined) clutter.fill(0, head, (tree.nodes[head] as ElementNode).end);
  if (container !== 0) {
    builder.start('html', (tree.nodes[0] as ElementNode).attributes);
    if (head !== undefined) walk(tree, copier, head);
    if (nameOf(tree, container) !== 'body') builder.start('body');
  }
  walk(tree, copier, container);
  return builder.finish();
}
