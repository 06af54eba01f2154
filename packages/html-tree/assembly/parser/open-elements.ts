// The standard's stack of open elements, and where a new node goes.
import type { AttributeList } from './attributes';
import { giveUp } from './memory';
import type { Name } from './names';
import { createElement, createText, type Element, insert, type Node } from './nodes';
import { scanner } from './scanner';
import { noteSheet } from './sheets';
import { FOSTERS, IMPLIED_END, SCOPE, STYLE, TABLE, TEMPLATE } from './tags';

/** A search of the stack is linear. parse5 indexes its own, and so takes the deeper pages. */
const DEEPEST = 512;

const stack = memory.data(4 * DEEPEST, 4);
export let depth = 0;
export let current = changetype<Element>(0);
let isFostering = false;

export function openAt(place: i32): Element {
  return load<Element>(stack + 4 * place);
}

export function placeOf(element: Element): i32 {
  let place = depth - 1;
  while (openAt(place) !== element) place--;
  return place;
}

export function push(element: Element): void {
  if (element.name === STYLE) noteSheet(element);
  if (depth === DEEPEST) giveUp();
  store<Element>(stack + 4 * depth++, element);
  element.isOpen = true;
  element.tag.openCount++;
  current = element;
}

export function pop(): void {
  current.isOpen = false;
  current.tag.openCount--;
  if (--depth > 0) current = openAt(depth - 1);
}

/** Closes the element at a place, and all within it. Does nothing at -1. */
export function popThrough(place: i32): void {
  if (place >= 0) while (depth > place) pop();
}

export function removeAt(place: i32): void {
  const element = openAt(place);
  memory.copy(stack + 4 * place, stack + 4 * (place + 1), 4 * (depth - place - 1));
  store<Element>(stack + 4 * (depth - 1), element);
  current = element;
  pop();
}

export function pushAt(place: i32, element: Element): void {
  push(element);
  memory.copy(stack + 4 * (place + 1), stack + 4 * place, 4 * (depth - place - 1));
  store<Element>(stack + 4 * place, element);
  current = openAt(depth - 1);
}

/** The place of the innermost element of a tag, or -1 if one of the `bounds` kinds comes first. */
export function findTag(tag: Name, bounds: u32 = SCOPE): i32 {
  if (tag.openCount === 0) return -1;
  let place = depth - 1;
  for (; openAt(place).tag !== tag; place--) if (openAt(place).kinds & bounds) return -1;
  return place;
}

/** As `findTag`, for any element of a kind. */
export function findKind(kind: u32): i32 {
  let place = depth - 1;
  for (; !(openAt(place).kinds & kind); place--) if (openAt(place).kinds & SCOPE) return -1;
  return place;
}

export function popImplied(except: Name | null = null): void {
  while (current.kinds & IMPLIED_END && current.tag !== except) pop();
}

/** While it is on, what would go straight into a table or a row goes before the table. */
export function setFostering(isOn: bool): void {
  isFostering = isOn;
}

export function foster(node: Node): void {
  let place = depth - 1;
  while (openAt(place).tag !== TABLE && openAt(place).tag !== TEMPLATE) place--;
  const holder = openAt(place);
  if (holder.tag === TEMPLATE) insert(holder, node);
  else insert(holder.parent as Element, node, holder);
}

export function add(node: Node): void {
  if (isFostering && current.kinds & FOSTERS) foster(node);
  else insert(current, node);
}

export function open(name: Name, attributes: AttributeList | null = null): Element {
  const element = createElement(name, attributes);
  add(element);
  push(element);
  return element;
}

/** Opens the element of the tag that was just read. */
export function openTag(): Element {
  return open(scanner.name, scanner.attributes);
}

export function addVoidTag(): void {
  add(createElement(scanner.name, scanner.attributes));
}

export function addText(start: usize, end: usize): void {
  if (start < end) add(createText(start, end, scanner.hasReference));
}
