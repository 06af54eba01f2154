import { isBlock, isHeading } from '../rendering.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { type Visitor, walk } from '../walk.js';
import { type Paragraph, readingLength } from './paragraph.js';
import { type Role, roleOf } from './roles.js';

/** What one pass over a page finds. */
export interface Survey {
  readonly tree: Tree;
  /** By id. Missing for text, and inside unseen elements. */
  readonly roles: readonly (Role | undefined)[];
  readonly paragraphs: readonly Paragraph[];
}

/** Gives each element its role and cuts the page's text into paragraphs. */
export function survey(tree: Tree): Survey {
  const surveyor = new Surveyor(tree);
  walk(tree, surveyor);
  return surveyor;
}

/** An address that is spelled out is cited by the text, and is no menu entry. */
const SPELLED_ADDRESS = /^\s*(?:https?:\/\/|www\.)/;
/** An inline element with more nodes than this wraps content; it is no phrase in a sentence. */
const LARGEST_PHRASE = 8;

class Surveyor implements Survey, Visitor {
  readonly tree: Tree;
  readonly roles: (Role | undefined)[];
  readonly paragraphs: Paragraph[] = [];
  private readonly holders: number[] = [];
  private readonly openLinks: number[] = [];
  private paragraph: Paragraph | null = null;
  private codeEnd = 0;

  constructor(tree: Tree) {
    this.tree = tree;
    this.roles = new Array(tree.nodes.length);
  }

  start(element: ElementNode, id: number): boolean {
    let role = roleOf(element);
    this.roles[id] = role;
    if (role === 'unseen') return false;
    // Syntax highlighters use classes such as `comment` and `meta`.
    if (id < this.codeEnd) role = 'plain';
    else if (element.name === 'pre' || element.name === 'code') this.codeEnd = element.end;

    // A phrase called `date` or `author` is judged like a link: alone it goes, in a sentence not.
    const isNamedPhrase = role !== 'plain' && this.isPhrase(element, id);
    if (isNamedPhrase || this.isLink(element, id)) this.openLinks.push(id);
    this.roles[id] = isNamedPhrase ? 'plain' : role;
    if (id === 0 || isBlock(element.name) || this.roles[id] !== 'plain') {
      this.holders.push(id);
      this.paragraph = null;
    }
    return true;
  }

  text(text: string, id: number): void {
    const length = readingLength(text);
    if (length === 0) return;
    if (this.paragraph === null) {
      this.paragraph = { holder: this.holder(), texts: [], length: 0, linkedLength: 0 };
      this.paragraphs.push(this.paragraph);
    }
    this.paragraph.texts.push(id);
    this.paragraph.length += length;
    if (this.openLinks.length === 0 || SPELLED_ADDRESS.test(text)) return;
    this.paragraph.linkedLength += length;
  }

  end(_element: ElementNode, id: number): void {
    if (this.openLinks.at(-1) === id) this.openLinks.pop();
    if (this.holder() !== id) return;
    this.holders.pop();
    this.paragraph = null;
  }

  private holder(): number {
    return this.holders[this.holders.length - 1];
  }

  private isLink({ name, attributes: { href } }: ElementNode, id: number): boolean {
    if (name !== 'a' || href === undefined || id === 0) return false;
    const holder = this.tree.nodes[this.holder()] as ElementNode;
    const isOwnAnchor = href.startsWith('#') && isHeading(holder.name);
    return !isOwnAnchor && holder.name !== 'pre';
  }

  private isPhrase({ end }: ElementNode, id: number): boolean {
    if (end - id > LARGEST_PHRASE) return false;
    for (let at = id; at < end; at++) {
      const node = this.tree.nodes[at];
      if (isElement(node) && isBlock(node.name)) return false;
    }
    return true;
  }
}
