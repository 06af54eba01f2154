import { nameOf, nodeAt, valueOf as textOf } from './navigation.js';
import { walkShown } from './shown/walk-shown.js';
import { TextWriter } from './text-writer.js';
import { isElement, type Tree } from './tree.js';
import { collapseSpace } from './white-space.js';

/**
 * The text that a reader sees in the node `from`: a line for each block, a tab between the cells
 * of a row, and white space collapsed outside `pre`. The head, scripts, styles, templates and
 * elements hidden by their own attributes are left out, unless `from` is that element.
 * Raised, lowered and struck text is marked (`10^8`, `x_i`, `~~old~~`), and a formula is LaTeX.
 * Takes linear time.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function visibleText(tree: Tree, from = 0): string {
  const writer = new TextWriter();
  const { parent } = nodeAt(tree, from);
  if (parent !== -1) writer.start(nameOf(tree, parent));
  walkShown(tree, writer, from);
  writer.finish();
  return writer.take();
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
