import { isBlock, isHidden, setOf } from '../rendering.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { type Visitor, walk } from '../walk.js';
import { Counts, isBlank, Look, SignCounter } from './signs.js';

/** What is kept or dropped as one: a paragraph, a heading, a listing or a row of data. */
export class Block extends Counts {
  /** The ids of its text nodes that are not blank. */
  readonly texts: number[] = [];
  /** The innermost element around all of its text. */
  holder = 0;
  /** The name of the nearest block element around it. */
  name = '';
  links = 0;
  /** Pictures and form fields since the block before. */
  pictures = 0;
  fields = 0;
}

const UNREAD = setOf('audio canvas object select svg textarea video');
const FOR_SCREEN_READERS = /(?:^|\s)(?:sr-only|screen-reader-text|visually-?hidden)(?:\s|$)/;
/** An address that is spelled out is cited by the text, and is no menu entry. */
const SPELLED_ADDRESS = /^\s*(?:https?:\/\/|www\.)/;
const SENTENCE_HOLDER = /^(?:p|h\d)$/;
const IN_LAYOUT_ROW = setOf('br table ul ol h1 h2 h3 h4 h5 h6 form');
const MOST_NODES_IN_ROW = 80;

/** Cuts a page's visible text into blocks. The text of controls and drawings is in none. */
export function readBlocks(tree: Tree): Block[] {
  const reader = new BlockReader(tree);
  walk(tree, reader);
  reader.signs.count();
  return reader.blocks;
}

/** Each `…End` is the id up to which text lies in an element of that kind. */
class BlockReader implements Visitor {
  readonly blocks: Block[] = [];
  readonly signs = new SignCounter();
  readonly #nodes: Tree['nodes'];
  readonly #open: ElementNode[] = [];
  #block: Block | null = null;
  #wholeEnd = 0;
  #linkEnd = 0;
  #jumpEnd = 0;
  #countedLinkEnd = 0;
  #boldEnd = 0;
  #italicEnd = 0;
  #codeEnd = 0;
  #pictures = 0;
  #fields = 0;

  constructor(tree: Tree) {
    this.#nodes = tree.nodes;
  }

  start(element: ElementNode, id: number): boolean {
    const { name, attributes, end } = element;
    if (id > 0 && isHidden(element)) return false;
    switch (name) {
      case 'a':
        if (attributes.href === undefined) break;
        this.#linkEnd = end;
        if (attributes.href.length > 1 && attributes.href[0] === '#') this.#jumpEnd = end;
        break;
      case 'b':
      case 'strong':
        this.#boldEnd = Math.max(this.#boldEnd, end);
        break;
      case 'i':
      case 'em':
      case 'small':
        this.#italicEnd = Math.max(this.#italicEnd, end);
        break;
      case 'code':
      case 'pre':
      case 'tt':
        this.#codeEnd = Math.max(this.#codeEnd, end);
        break;
      case 'img':
        this.#pictures++;
        break;
      case 'input':
      case 'select':
      case 'textarea':
        if (attributes.type !== 'hidden') this.#fields++;
    }
    if (id > 0 && end === id + 1 && name !== 'hr') return false;
    if (id > 0 && (UNREAD.has(name) || isForScreenReaders(attributes.class))) return false;
    if (id === 0 || (id >= this.#wholeEnd && this.#standsApart(name))) {
      this.#open.push(element);
      this.#block = null;
      if (name === 'pre' || (name === 'tr' && this.#isDataRow(id, end))) this.#wholeEnd = end;
    }
    return true;
  }

  text(text: string, id: number): void {
    if (isBlank(text)) return;
    const block = this.#block ?? this.#begin(id);
    block.texts.push(id);
    while ((this.#nodes[block.holder] as ElementNode).end <= id) {
      block.holder = this.#nodes[block.holder].parent;
    }
    const isLinked = id < this.#linkEnd && !SPELLED_ADDRESS.test(text);
    const looks =
      (id < this.#boldEnd ? Look.Bold : 0) |
      (id < this.#italicEnd ? Look.Italic : 0) |
      (id < this.#codeEnd ? Look.Code : 0) |
      (isLinked ? Look.Link : 0) |
      (isLinked && id < this.#jumpEnd ? Look.Jump : 0);
    this.signs.add(block, text, looks);
    if (!isLinked) return;
    if (this.#countedLinkEnd !== this.#linkEnd) block.links++;
    this.#countedLinkEnd = this.#linkEnd;
  }

  end(element: ElementNode): void {
    if (this.#open[this.#open.length - 1] !== element) return;
    this.#open.pop();
    this.#block = null;
  }

  #begin(id: number): Block {
    const block = new Block();
    block.holder = this.#nodes[id].parent;
    block.name = this.#open[this.#open.length - 1].name;
    block.pictures = this.#pictures;
    block.fields = this.#fields;
    this.#pictures = this.#fields = 0;
    this.blocks.push(block);
    this.#block = block;
    return block;
  }

  #standsApart(name: string): boolean {
    if (name !== 'button') return isBlock(name);
    return !SENTENCE_HOLDER.test(this.#open[this.#open.length - 1].name);
  }

  #isDataRow(id: number, end: number): boolean {
    if (end - id > MOST_NODES_IN_ROW) return false;
    for (let at = id + 1; at < end; at++) {
      const node = this.#nodes[at];
      if (isElement(node) && IN_LAYOUT_ROW.has(node.name)) return false;
    }
    return true;
  }
}

function isForScreenReaders(classes: string | undefined): boolean {
  return classes !== undefined && FOR_SCREEN_READERS.test(classes);
}

/** A block shorter than this, such as a label or a date, is no prose. */
const SHORTEST_PROSE = 25;

/** How much of a block is running text. Linked text counts against it. */
export function proseOf({ length, linked }: Block): number {
  return Math.max(0, length - 2 * linked - SHORTEST_PROSE);
}

/** From 1 for `h1` to 6, or 0 if the block is no heading. */
export function headingLevel({ name }: Block): number {
  return name.length === 2 && name[0] === 'h' ? Number(name[1]) || 0 : 0;
}

const UNTIDY_SPACE = /[\s¶\u200b]{2,}|[^\S ]|[¶\u200b]/g;

/** The block's text on one line. */
export function textOfBlock({ nodes }: Tree, { texts }: Block): string {
  let text = '';
  for (let id = texts[0], next = 0; next < texts.length; id++) {
    const node = nodes[id];
    if (isElement(node)) text += node.name === 'br' || isBlock(node.name) ? ' ' : '';
    else if (id === texts[next]) {
      text += node.text;
      next++;
    } else if (node.text.trim() === '') text += ' ';
  }
  return text.replace(UNTIDY_SPACE, ' ').trim();
}
