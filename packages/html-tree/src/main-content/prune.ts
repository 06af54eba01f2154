import { TreeBuilder } from '../builder.js';
import { isBlock, isCell, isHidden } from '../rendering.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { walk } from '../walk.js';

const LOSES_TEXT = 1;
const KEEPS_TEXT = 2;

/**
 * A copy of a page without the text nodes that are marked with 1. An element that is left with no
 * text goes too. So does one that had none, such as a picture, unless it stands beside kept text.
 */
export function withoutTexts(tree: Tree, dropped: Uint8Array): Tree {
  const { nodes } = tree;
  const states = statesOf(tree, dropped);
  const builder = new TreeBuilder();
  const content = innermostHolder(tree, states);
  const contentEnd = (nodes[content] as ElementNode).end;
  let headEnd = 0;
  walk(tree, {
    start(element, id) {
      const { name, attributes, parent } = element;
      if (name === 'head') headEnd = element.end;
      const isInside = id > content && id < contentEnd;
      if (id === 0 || id < headEnd || states[id] & KEEPS_TEXT || (isInside && !states[id])) {
        // The cells around the content only laid the page out.
        const isLayout =
          id > 0 && id <= content && TABLE_PART.test(name) && element.end >= contentEnd;
        builder.start(isLayout && isInCell(tree, content, id) ? 'div' : name, attributes);
        return true;
      }
      // A row keeps its columns.
      if (isInside && isCell(name) && states[parent] & KEEPS_TEXT) {
        builder.start(name, attributes);
        builder.end();
      } else if (isInside && isBlock(name)) {
        builder.start('div');
        builder.end();
      }
      return false;
    },
    text: (text, id) => builder.text(dropped[id] ? '' : text),
    end: () => builder.end(),
  });
  return builder.finish();
}

const TABLE_PART = /^(?:table|tbody|thead|tfoot|tr|td|th)$/;

/** Whether a cell lies on the way from `content` up to its ancestor `id`. */
function isInCell({ nodes }: Tree, content: number, id: number): boolean {
  for (let at = content; at >= id; at = nodes[at].parent) {
    if (isCell((nodes[at] as ElementNode).name)) return true;
  }
  return false;
}

function statesOf({ nodes }: Tree, dropped: Uint8Array): Uint8Array {
  const states = new Uint8Array(nodes.length);
  for (let id = nodes.length - 1; id > 0; id--) {
    const node = nodes[id];
    if (isElement(node)) {
      if (states[id] && isHidden(node)) {
        states[id] = LOSES_TEXT;
        continue;
      }
    } else if (dropped[id]) states[id] = LOSES_TEXT;
    else if (/\S/.test(node.text)) states[id] = KEEPS_TEXT;
    states[node.parent] |= states[id];
  }
  return states;
}

/** The innermost element that holds all the kept text. */
function innermostHolder({ nodes }: Tree, states: Uint8Array): number {
  let holder = 0;
  for (;;) {
    let only = -1;
    for (let id = holder + 1; id < (nodes[holder] as ElementNode).end; ) {
      const node = nodes[id];
      if (states[id] & KEEPS_TEXT) {
        if (only !== -1 || !isElement(node)) return holder;
        only = id;
      }
      id = isElement(node) ? node.end : id + 1;
    }
    if (only === -1) return holder;
    holder = only;
  }
}
