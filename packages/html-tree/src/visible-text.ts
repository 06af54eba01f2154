import { nameOf, nodeAt, valueOf as textOf } from './navigation.js';
import { collapseSpace } from './rendering.js';
import { walkShown } from './shown/walk-shown.js';
import { TextWriter } from './text-writer.js';
import { isElement, type Tree } from './tree.js';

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
  if (from === 0) return layOut(tree).text;
  const writer = new TextWriter();
  writer.start(nameOf(tree, nodeAt(tree, from).parent));
  walkShown(tree, writer, from);
  writer.finish();
  return writer.take();
}

/** A page's visible text, and the pieces that `walkShown` gave for it. */
export interface LaidOut {
  readonly tree: Tree;
  readonly text: string;
  readonly pieces: readonly string[];
  /** For each piece, its node and its `lastEnd`. */
  readonly ids: readonly number[];
  readonly ends: readonly number[];
}

let latest: LaidOut | undefined;
let offer: { tree: Tree; lay: () => LaidOut | null } | undefined;

/** The parser's kernel can lay out a plain page far sooner, for as long as it holds its nodes. */
export function offerLayout(tree: Tree, lay: () => LaidOut | null): void {
  offer = { tree, lay };
  latest = undefined;
}

/** The latest is remembered, so that finding a node's place in the text takes no second walk. */
export function layOut(tree: Tree): LaidOut {
  if (latest?.tree !== tree) latest = (offer?.tree === tree && offer.lay()) || walkAndLayOut(tree);
  return latest;
}

function walkAndLayOut(tree: Tree): LaidOut {
  const writer = new RecordingWriter();
  walkShown(tree, writer);
  writer.finish();
  const { pieces, ids, ends } = writer;
  return { tree, text: writer.take(), pieces, ids, ends };
}

class RecordingWriter extends TextWriter {
  readonly pieces: string[] = [];
  readonly ids: number[] = [];
  readonly ends: number[] = [];

  override text(text: string, id = 0): void {
    super.text(text);
    this.pieces.push(text);
    this.ids.push(id);
    this.ends.push(this.lastEnd);
  }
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
