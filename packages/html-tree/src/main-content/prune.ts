import { TreeBuilder } from '../builder.js';
import { elementsNamed } from '../elements-named.js';
import { isBlock, isCell, isHidden, setOf } from '../rendering.js';
import { type Attributes, type ElementNode, isElement, type Tree } from '../tree.js';
import { walk } from '../walk.js';

const LOSES = 1;
const KEEPS = 2;

const MACHINERY = setOf('button form iframe input link noscript script select style svg template');
const TABLE_PARTS = setOf('table tbody thead tfoot tr td th');
const PICTURE_FRAME = /caption|figure/i;

/**
 * A copy of a page without the text nodes that are marked with 1, nor the elements that this
 * empties. What never had text, such as a picture, stays if it lies among the text that is kept.
 * A `title` becomes the body's first heading.
 */
export function withoutTexts(tree: Tree, dropped: Uint8Array, title?: string | null): Tree {
  const states = statesOf(tree, dropped);
  const content = innermostHolder(tree, states);
  const contentEnd = (tree.nodes[content] as ElementNode).end;
  keepFramedPictures(tree, states, content);
  const layoutEnd = cellAround(tree, content);
  const builder = new TreeBuilder();
  const [body = -1] = elementsNamed(tree, 'body');
  let headEnd = 0;
  let isInLine = false;
  const add = (name: string, text = '', attributes?: Attributes): void => {
    builder.start(name, attributes);
    builder.text(text);
    builder.end();
  };
  walk(tree, {
    start(element, id) {
      const { name, attributes, parent, end } = element;
      if (name === 'head') headEnd = end;
      const isInside = id > content && id < contentEnd;
      const isKept = states[id] === 0 ? isInside && !isMachinery(element) : states[id] & KEEPS;
      if (id === 0 || id === body || id < headEnd || isKept) {
        builder.start(id <= layoutEnd && TABLE_PARTS.has(name) ? 'div' : name, attributes);
        if (title && id === Math.max(body, 0)) add('h1', title);
        isInLine &&= !isBlock(name);
        return true;
      }
      // A row keeps its columns, and the texts on either side of a block stay apart.
      if (isInside && isCell(name) && states[parent] & KEEPS) add(name, '', attributes);
      else if (isInside && isInLine && isBlock(name) && !isHidden(element)) add('div');
      return false;
    },
    text(text, id) {
      if (states[id] === LOSES) return;
      builder.text(text);
      isInLine ||= states[id] === KEEPS;
    },
    end({ name }) {
      isInLine &&= !isBlock(name);
      builder.end();
    },
  });
  return builder.finish();
}

function isMachinery({ name, attributes: { type = '' } }: ElementNode): boolean {
  return MACHINERY.has(name) && !/^(?:checkbox|radio|math\/)/.test(type);
}

/** Whether each node loses or keeps visible text, or both. */
function statesOf({ nodes }: Tree, dropped: Uint8Array): Uint8Array {
  const states = new Uint8Array(nodes.length);
  for (let id = 1; id < nodes.length; id++) {
    const node = nodes[id];
    if (isElement(node)) {
      if (isHidden(node)) id = node.end - 1;
    } else if (dropped[id]) mark(nodes, states, id, LOSES);
    else if (node.text.trim() !== '') mark(nodes, states, id, KEEPS);
  }
  return states;
}

function mark(nodes: Tree['nodes'], states: Uint8Array, from: number, state: number): void {
  for (let id = from; id !== -1 && !(states[id] & state); id = nodes[id].parent)
    states[id] |= state;
}

/** A picture among the content stays when its caption goes. */
function keepFramedPictures({ nodes }: Tree, states: Uint8Array, content: number): void {
  let frameEnd = 0;
  for (let id = content + 1; id < (nodes[content] as ElementNode).end; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    const { name, attributes, end } = node;
    if (id < frameEnd) {
      if (name === 'img') mark(nodes, states, id, KEEPS);
    } else if (states[id] !== LOSES) continue;
    else if (name === 'figure' || PICTURE_FRAME.test(attributes.class ?? '')) frameEnd = end;
    else if (name !== 'div') id = end - 1;
  }
}

/** The innermost element that holds all the kept text, and is more than one paragraph of it. */
function innermostHolder({ nodes }: Tree, states: Uint8Array): number {
  const first = states.findIndex((state, id) => state === KEEPS && !isElement(nodes[id]));
  const last = states.lastIndexOf(KEEPS);
  let holder = first === -1 ? 0 : nodes[first].parent;
  for (; holder > 0; holder = nodes[holder].parent) {
    const { name, end } = nodes[holder] as ElementNode;
    if (end > last && isBlock(name) && name !== 'p') break;
  }
  return holder;
}

/** The innermost cell around all the content, or -1. Its tables only laid the page out. */
function cellAround({ nodes }: Tree, content: number): number {
  let id = content;
  while (id !== -1 && !isCell((nodes[id] as ElementNode).name)) id = nodes[id].parent;
  return id;
}
