import type { AttributeList } from './attributes';
import { allocate } from './memory';
import type { Name } from './names';

export enum Space {
  Html,
  Svg,
  Math,
}

/** Text, or the part that an element has in common with it. Misnested markup moves nodes, so they are linked. */
@unmanaged
export class Node {
  /** Null in text. */
  name!: Name | null;
  parent!: Element | null;
  previous!: Node | null;
  next!: Node | null;
}

@unmanaged
export class Text extends Node {
  start!: usize;
  end!: usize;
  hasReference!: u32;
  /** Of the node that it is part of, once the tree is written. */
  id!: i32;
}

@unmanaged
export class Element extends Node {
  /** Its name if it is of HTML, and else `FOREIGN`. */
  tag!: Name;
  kinds!: u32;
  attributes!: AttributeList | null;
  first!: Node | null;
  last!: Node | null;
  /** Where it is in the output. */
  record!: usize;
  space!: u8;
  isOpen!: bool;
  /** Whether it is among the active formatting elements. */
  isActive!: bool;
  /** In a template: the mode that its content is read in. */
  mode!: u8;
}

export function createElement(name: Name, attributes: AttributeList | null): Element {
  const element = changetype<Element>(allocate(offsetof<Element>()));
  element.name = element.tag = name;
  element.kinds = name.kinds;
  element.attributes = attributes;
  element.parent = null;
  element.first = element.last = element.next = null;
  element.space = Space.Html as u8;
  element.isOpen = element.isActive = false;
  return element;
}

export function createText(start: usize, end: usize, hasReference: u32): Text {
  const text = changetype<Text>(allocate(offsetof<Text>()));
  text.name = null;
  text.start = start;
  text.end = end;
  text.hasReference = hasReference;
  return text;
}

/** With no `next`, the node becomes the last child. */
export function insert(parent: Element, node: Node, next: Node | null = null): void {
  const previous = next ? next.previous : parent.last;
  node.parent = parent;
  node.previous = previous;
  node.next = next;
  if (previous) previous.next = node;
  else parent.first = node;
  if (next) next.previous = node;
  else parent.last = node;
}

export function detach(node: Node): void {
  const parent = node.parent;
  if (!parent) return;
  const previous = node.previous;
  const next = node.next;
  if (previous) previous.next = next;
  else parent.first = next;
  if (next) next.previous = previous;
  else parent.last = previous;
  node.parent = null;
}
