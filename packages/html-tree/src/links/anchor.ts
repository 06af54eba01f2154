import { isBlock, isHidden } from '../rendering.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { collapseSpace } from '../white-space.js';

/** The words that a page gives for the link at `id`. */
export function anchorOf(tree: Tree, id: number): string {
  const link = tree.nodes[id] as ElementNode;
  const { alt, title, 'aria-label': label } = link.attributes;
  // What a player or frame holds is a fallback such as "Your browser cannot play this".
  const content = link.name === 'a' ? describeContent(tree, id) : '';
  return content || oneLine(alt) || oneLine(title) || oneLine(label);
}

function describeContent({ nodes }: Tree, link: number): string {
  const { end } = nodes[link] as ElementNode;
  let text = '';
  let alt = '';
  for (let id = link + 1; id < end; id++) {
    const node = nodes[id];
    const previous = nodes[id - 1];
    if (previous.parent > node.parent && endsBlock(nodes, id)) text += ' ';
    if (!isElement(node)) text += node.text;
    // A link inside a link keeps its own words, which also keeps deep nesting linear.
    else if (node.name === 'a' || isHidden(node)) id = node.end - 1;
    else if (node.name === 'br' || isBlock(node.name)) text += ' ';
    else if (node.name === 'img') alt ||= oneLine(node.attributes.alt);
  }
  return oneLine(text) || alt;
}

/** Whether a block ends just before the node `id`. */
function endsBlock(nodes: Tree['nodes'], id: number): boolean {
  for (let at = nodes[id - 1].parent; at > nodes[id].parent; at = nodes[at].parent) {
    if (isBlock((nodes[at] as ElementNode).name)) return true;
  }
  return false;
}

function oneLine(text: string | undefined): string {
  return text === undefined ? '' : collapseSpace(text).trim();
}
