// The standard's list of active formatting elements, and its adoption agency algorithm.
import { areEqual } from './attributes';
import { giveUp } from './memory';
import type { Name } from './names';
import { createElement, detach, type Element, insert } from './nodes';
import {
  current,
  depth,
  findTag,
  foster,
  open,
  openAt,
  placeOf,
  pop,
  popThrough,
  pushAt,
  removeAt,
} from './open-elements';
import { FOSTERS, SCOPE, SPECIAL } from './tags';

const LONGEST = 256;
const MOST_ALIKE = 3;
const MOST_ADOPTIONS = 8;
const MOST_RECREATED = 3;
/** Below the least that parse5 is allowed, in src/parse/standard-parser.ts. */
const MOST_REOPENINGS = 9_000;

/** Null is a marker. */
const list = memory.data(4 * LONGEST, 4);
let length = 0;
let reopenings = 0;

export function clearFormatting(): void {
  length = reopenings = 0;
}

export function addMarker(): void {
  insertEntry(length, null);
}

export function clearToMarker(): void {
  while (length > 0) {
    const entry = entryAt(--length);
    if (!entry) return;
    entry.isActive = false;
  }
}

export function activate(element: Element): void {
  let alike = 0;
  for (let at = length - 1; at >= 0; at--) {
    const entry = entryAt(at);
    if (!entry) break;
    if (entry.tag === element.tag) alike++;
  }
  if (alike >= MOST_ALIKE) dropOldestAlike(element);
  insertEntry(length, element);
}

export function deactivate(element: Element): void {
  if (!element.isActive) return;
  const at = entryOf(element);
  if (at < --length) memory.copy(list + 4 * at, list + 4 * (at + 1), 4 * (length - at));
  element.isActive = false;
}

export function findActive(tag: Name): Element | null {
  for (let at = length - 1; at >= 0; at--) {
    const entry = entryAt(at);
    if (!entry || entry.tag === tag) return entry;
  }
  return null;
}

/** Opens again the formatting that a block's end has closed. */
export function reopenFormatting(): void {
  let at = length;
  for (; at > 0; at--) {
    const entry = entryAt(at - 1);
    if (!entry || entry.isOpen) break;
  }
  for (; at < length; at++) {
    if (++reopenings > MOST_REOPENINGS) giveUp();
    const entry = entryAt(at) as Element;
    replaceEntry(at, open(entry.tag, entry.attributes));
  }
}

export function closeFormatting(tag: Name): void {
  if (current.tag === tag && !current.isActive) {
    pop();
    return;
  }
  for (let round = 0; round < MOST_ADOPTIONS; round++) {
    const element = findActive(tag);
    if (!element) {
      popThrough(findTag(tag, SPECIAL));
      return;
    }
    if (!element.isOpen) {
      deactivate(element);
      return;
    }
    let block = -1;
    let place = depth - 1;
    for (; openAt(place) !== element; place--) {
      if (openAt(place).kinds & SCOPE) return;
      if (openAt(place).kinds & SPECIAL) block = place;
    }
    if (block < 0) {
      popThrough(place);
      deactivate(element);
      return;
    }
    adopt(element, place, block);
  }
}

/** Turns `<b>1<p>2</b>` into `<b>1</b><p><b>2</b>`. */
function adopt(element: Element, place: i32, blockPlace: i32): void {
  const block = openAt(blockPlace);
  let bookmark = element;
  let last = block;
  for (let at = blockPlace - 1; at > place; at--) {
    const between = openAt(at);
    if (blockPlace - at > MOST_RECREATED) deactivate(between);
    removeAt(at);
    if (!between.isActive) continue;
    const copy = createElement(between.tag, between.attributes);
    pushAt(at, copy);
    replaceEntry(entryOf(between), copy);
    if (last === block) bookmark = copy;
    detach(last);
    insert(copy, last);
    last = copy;
  }
  detach(last);
  const ancestor = openAt(place - 1);
  if (ancestor.kinds & FOSTERS) foster(last);
  else insert(ancestor, last);

  const heir = createElement(element.tag, element.attributes);
  for (let child = block.first; child; child = block.first) {
    detach(child);
    insert(heir, child);
  }
  insert(block, heir);
  insertEntry(entryOf(bookmark) + 1, heir);
  deactivate(element);
  removeAt(place);
  pushAt(placeOf(block) + 1, heir);
}

function dropOldestAlike(element: Element): void {
  let alike = 0;
  for (let at = length - 1; at >= 0; at--) {
    const entry = entryAt(at);
    if (!entry) return;
    if (entry.tag !== element.tag || !areEqual(entry.attributes, element.attributes)) continue;
    if (++alike === MOST_ALIKE) deactivate(entry);
  }
}

function entryAt(at: i32): Element | null {
  return load<Element | null>(list + 4 * at);
}

function entryOf(element: Element): i32 {
  let at = length - 1;
  while (entryAt(at) !== element) at--;
  return at;
}

function insertEntry(at: i32, element: Element | null): void {
  if (length === LONGEST) giveUp();
  if (at < length) memory.copy(list + 4 * (at + 1), list + 4 * at, 4 * (length - at));
  length++;
  store<Element | null>(list + 4 * at, element);
  if (element) element.isActive = true;
}

function replaceEntry(at: i32, element: Element): void {
  (entryAt(at) as Element).isActive = false;
  store<Element>(list + 4 * at, element);
  element.isActive = true;
}
