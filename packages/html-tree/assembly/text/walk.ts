// `visibleText` for the pages that need none of its harder rules, straight from the parser's nodes.
import { Trait } from '../../src/plain-page/portable/traits';
import { isPermalink } from '../host';
import { type AttributeList, findAttribute } from '../parser/attributes';
import { AMPERSAND, isLetter, isSpace } from '../parser/characters';
import { allocate, CHAR, charAt, release } from '../parser/memory';
import { type Name, named } from '../parser/names';
import type { Element, Node, Text } from '../parser/nodes';
import { A, BR, BUTTON, CELL, INPUT, NOSCRIPT, P, SUP, TABLE, TBODY, TR } from '../parser/tags';
import { clearTables, endGroup, endRow, endTable, placeCell, startTable } from './columns';
import { breakCell, breakLine, breakParagraph, laidOutLength, startLayout } from './layout';
import { addNode, addPiece, isHolding, settle, startPieces } from './pieces';
import { traitsOf } from './traits';

const CODE = named('code');
const DIV = named('div');
const HREF = named('href');
const SUB = named('sub');
const THEAD = named('thead');
const HASH: u32 = 0x23;
const LINE_FEED = '\n';
/** How far `isCodeTable` looks for a row. */
const NEAR = 6;
/** As in src/parse/noscript.ts. A `noscript` must say twice what the page does, and no markup says 16 times its length. */
const SHORTEST_NOSCRIPT: usize = 600 * CHAR;
const NOSCRIPT_YIELD: usize = 8;

let isHard = false;
let isInPre = false;
let codeDepth = 0;
let script: Name | null = null;
let longestNoscript: usize = 0;

/** The text follows it. */
@unmanaged
class Header {
  end!: usize;
  /** Pairs of numbers: the id of each text node that is shown, and its `lastEnd`. */
  places!: usize;
  placesEnd!: usize;
}

let header = changetype<Header>(0);

/** Gives a `Header`, or 0 for a hard page. `nodeCount` is 0, and there are no places, if no tree was written. */
export function writePlainText(root: Element, pageBytes: usize, nodeCount: i32): usize {
  const top = allocate(0);
  isHard = isInPre = false;
  codeDepth = 0;
  script = null;
  longestNoscript = 0;
  clearTables();
  startPieces((pageBytes + 3) & ~3);
  const places = nodeCount > 0 ? allocate(8 * nodeCount) : 0;
  header = changetype<Header>(allocate(offsetof<Header>()));
  header.places = header.placesEnd = places;
  const start = startLayout();
  visit(root);
  header.end = allocate(0);
  const mayOpenNoscript =
    longestNoscript > SHORTEST_NOSCRIPT && longestNoscript * NOSCRIPT_YIELD >= allocate(0) - start;
  release(top);
  return isHard || mayOpenNoscript ? 0 : changetype<usize>(header);
}

/** Moved nodes can lie deeper than the parser's stack goes. If the real one overflows, the kernel gives up. */
function visit(element: Element): void {
  const name = element.name as Name;
  const traits = traitsOf(element);
  if (traits & Trait.Hard || ((isInPre || codeDepth > 0) && isHardInCode(name, traits))) {
    isHard = true;
  } else if (traits & Trait.Hidden) noteNoscripts(element);
  else if (name === BR && isInPre) {
    const start = changetype<usize>(LINE_FEED);
    addPiece(start, start + CHAR, script, true);
  } else if (traits & Trait.Block) visitBlock(element, name, traits);
  else if (name !== A || isInPre || !isPermalinkElement(element, traits))
    visitInline(element, name);
}

function visitChildren(element: Element): void {
  for (let node = element.first; node && !isHard; node = (node as Node).next) {
    if (node.name) visit(changetype<Element>(node));
    else visitText(changetype<Text>(node));
  }
}

function visitText(text: Text): void {
  addNode(text, script, isInPre);
  const next = text.next;
  if (header.places === 0 || (next && !next.name)) return;
  store<i32>(header.placesEnd, text.id);
  store<i32>(header.placesEnd, isHolding() ? -1 : laidOutLength(), 4);
  header.placesEnd += 8;
}

function visitInline(element: Element, name: Name): void {
  const isScript = name === SUP || name === SUB;
  if (name === BR) {
    settle(false);
    breakParagraph();
  } else if (name === INPUT) addPiece(0, 0, script, isInPre);
  else if (isScript && script) isHard = true;
  if (isScript) script = name;
  if (name === CODE) codeDepth++;
  visitChildren(element);
  if (name === CODE) codeDepth--;
  if (isScript) script = null;
}

function visitBlock(element: Element, name: Name, traits: u32): void {
  settle(false);
  if (name.kinds & CELL) {
    const columns = placeCell(element.attributes);
    if (columns === 0) isHard = true;
    breakCell(columns);
  } else breakAt(name);
  if (name === TABLE && (mayHoldCode(element) || !startTable())) isHard = true;
  isInPre = (traits & Trait.Preformatted) !== 0;
  visitChildren(element);
  settle(isInPre);
  isInPre = false;
  if (isHard || name.kinds & CELL) return;
  breakAt(name);
  if (name === TABLE) endTable();
  else if (name === TR) endRow();
  else if (name === THEAD || name === TBODY) endGroup();
}

function breakAt(name: Name): void {
  if (name === P || name === DIV) breakParagraph();
  else breakLine();
}

function isHardInCode(name: Name, traits: u32): bool {
  if (traits & (Trait.HardInCode | Trait.Block)) return true;
  // Even a hidden line makes a block of a `code` element.
  return isInPre ? name === BUTTON : name === BR || (traits & Trait.Hidden) !== 0;
}

/** A permalink is a sign, or has a class that says so. The host is asked about one that may be. */
function isPermalinkElement(link: Element, traits: u32): bool {
  const href = findAttribute(link.attributes, HREF);
  if (!href || !holdsHash(href.start, href.end)) return false;
  if (!(traits & Trait.Permalink) && (hasText(link, isWordy) || !hasText(link, isInked)))
    return false;
  const only = changetype<Text>(link.first);
  if (!only) return true;
  if (only.name || only.next) isHard = true;
  return isHard || isPermalink(link.attributes as AttributeList, only.start, only.end);
}

/** Whether the first row has two cells, of which the first may be line numbers. */
function mayHoldCode(table: Element): bool {
  let row = nextElement(table, table);
  for (let step = 1; row && row.name !== TR; step++)
    row = step < NEAR ? nextElement(row as Element, table) : null;
  if (!row) return false;
  const first = elementFrom(row.first);
  const second = first ? elementFrom(first.next) : null;
  if (!first || !second || elementFrom(second.next) || hasText(first, hasLetter)) return false;
  return (traitsOf(first) & Trait.Gutter) !== 0 || hasText(first, isInked);
}

function noteNoscripts(element: Element): void {
  const text = changetype<Text>(element.first);
  if (element.name === NOSCRIPT && text && !text.name) {
    if (text.next) isHard = true;
    longestNoscript = max(longestNoscript, text.end - text.start);
  }
  for (let child = elementFrom(element.first); child; child = elementFrom((child as Element).next))
    noteNoscripts(child);
}

function elementFrom(first: Node | null): Element | null {
  let node = first;
  while (node && !node.name) node = node.next;
  return changetype<Element | null>(node);
}

function nextElement(after: Element, within: Element): Element | null {
  let next = elementFrom(after.first);
  for (let at = after; !next && at !== within; at = at.parent as Element)
    next = elementFrom(at.next);
  return next;
}

function hasText(element: Element, passes: (text: Text) => bool): bool {
  for (let node = element.first; node; node = (node as Node).next) {
    if (node.name ? hasText(changetype<Element>(node), passes) : passes(changetype<Text>(node)))
      return true;
  }
  return false;
}

function isInked(text: Text): bool {
  for (let at = text.start; at < text.end; at += CHAR) if (!isSpace(charAt(at))) return true;
  return false;
}

/** These look no further than the first reference, whose letters and digits are not text. */
function hasLetter(text: Text): bool {
  for (let at = text.start; at < text.end && charAt(at) !== AMPERSAND; at += CHAR)
    if (isLetter(charAt(at))) return true;
  return false;
}

function isWordy(text: Text): bool {
  for (let at = text.start; at < text.end && charAt(at) !== AMPERSAND; at += CHAR)
    if (isLetter(charAt(at)) || charAt(at) - 0x30 < 10) return true;
  return false;
}

function holdsHash(start: usize, end: usize): bool {
  for (let at = start; at < end; at += CHAR)
    if (charAt(at) === HASH || charAt(at) === AMPERSAND) return true;
  return false;
}
