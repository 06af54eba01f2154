import { nameOf, nodeAt, valueOf as textOf } from './navigation.js';
import { isBlock, isCell, isHidden, isPreformatted } from './rendering.js';
import { TextLayout } from './text-layout.js';
import { type ElementNode, isElement, type Tree } from './tree.js';
import { walk } from './walk.js';
import { collapseSpace } from './white-space.js';

/**
 * The text that a reader sees in the node `from`: a line for each block, a tab between the cells
 * of a row, and white space collapsed outside `pre`. The head, scripts, styles, templates and
 * elements hidden by their own attributes are left out, unless `from` is that element.
 * Takes linear time.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function visibleText(tree: Tree, from = 0): string {
  const layout = new TextLayout();
  const { parent } = nodeAt(tree, from);
  let preformatted = parent !== -1 && isPreformatted(nameOf(tree, parent)) ? 1 : 0;
  const visitor = {
    start(element: ElementNode, id: number): boolean {
      const { name } = element;
      if (id !== from && isHidden(element)) return false;
      if (isCell(name)) layout.breakCell();
      else if (name === 'br' || isBlock(name)) layout.breakLine();
      if (isPreformatted(name)) preformatted++;
      return true;
    },
    text(text: string): void {
      if (preformatted > 0) layout.verbatim(text);
      else layout.flow(text);
    },
    end({ name }: ElementNode): void {
      if (!isBlock(name) || isCell(name)) return;
      layout.breakLine();
      if (isPreformatted(name)) preformatted--;
    },
  };
  walk(tree, visitor, from);
  return layout.toString();
}

/** The text of the page's `title` element on one line, or `null` if it is missing or blank. */
export function titleOf(tree: Tree): string | null {
  const { nodes } = tree;
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    if (node.name === 'title') return collapseSpace(textOf(tree, id)).trim() || null;
    // A drawing's title is its tooltip.
    if (node.name === 'svg' || node.name === 'template') id = node.end - 1;
  }
  return null;
}
