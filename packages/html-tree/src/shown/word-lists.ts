import { findWithin, valueOf as textOf } from '../navigation.js';
import { type ElementNode, NO_ATTRIBUTES, type Tree } from '../tree.js';
import type { ShownHandler } from '../walk.js';

const ITEM = /mso-list:\s*l\d+\s+level([1-9])/i;
const LABEL = /mso-list:\s*ignore/i;
const BULLET = /^\D$/u;
const NEAR = 8;

/** Word and Outlook write a list as paragraphs with typed labels. This makes lists of one element's children. */
export class WordLists {
  readonly #handler: ShownHandler;
  readonly #open: { name: string; level: number; id: number }[] = [];

  constructor(handler: ShownHandler) {
    this.#handler = handler;
  }

  /** Opens the `li` for a paragraph, and its list if need be. The caller ends the `li`. */
  startItem({ level, label }: WordItem, id: number): void {
    const handler = this.#handler;
    const name = BULLET.test(label) ? 'ul' : 'ol';
    this.close((list) => list.level > level || (list.level === level && list.name !== name));
    if (this.#open.at(-1)?.level !== level) {
      this.#open.push({ name, level, id });
      handler.start(name, NO_ATTRIBUTES, id);
    }
    handler.start('li', name === 'ol' ? { type: 'none' } : NO_ATTRIBUTES, id);
    if (name === 'ul') return;
    handler.start('span', { class: 'item-label' }, id);
    handler.text(`${label} `, id);
    handler.end('span', id);
  }

  close(isOver: (list: { name: string; level: number }) => boolean = () => true): void {
    for (let list = this.#open.at(-1); list && isOver(list); list = this.#open.at(-1)) {
      this.#open.pop();
      this.#handler.end(list.name, list.id);
    }
  }
}

export interface WordItem {
  readonly level: number;
  readonly label: string;
  /** The id of the element that holds the label. */
  readonly labelId: number;
}

export function wordItemAt(tree: Tree, paragraph: ElementNode, id: number): WordItem | undefined {
  const level = Number(ITEM.exec(paragraph.attributes.style ?? '')?.[1]);
  if (!level) return undefined;
  const labelId = findWithin(tree, id, NEAR, (inner) => LABEL.test(inner.attributes.style ?? ''));
  if (labelId < 0 || (tree.nodes[labelId] as ElementNode).end > labelId + NEAR) return undefined;
  return { level, label: textOf(tree, labelId).trim(), labelId };
}
