// `visibleText` for the pages that need none of its harder rules, straight from the parser's nodes.
import { Trait } from '../../src/plain-page/portable/traits';
import { isPermalink } from '../host';
import type { AttributeList } from '../parser/attributes';
import { allocate, CHAR, release } from '../parser/memory';
import { type Name, named } from '../parser/names';
import type { Element, Node, Text } from '../parser/nodes';
import { A, BR, BUTTON, CELL, INPUT, NOSCRIPT, P, SUP, TABLE, TBODY, TR } from '../parser/tags';
import { clearTables, endGroup, endRow, endTable, placeCell, startTable } from './columns';
import { breakCell, breakLine, breakParagraph, laidOutLength, startLayout } from './layout';
import {
  elementFrom,
  mayBeBareMark,
  mayBePermalink,
  mayHangOnText,
  mayHoldCode,
} from './look-ahead';
import { addNode, addPiece, isHolding, settle, startPieces } from './pieces';
import { traitsOf } from './traits';

const CODE = named('code');
const DIV = named('div');
const SUB = named('sub');
const THEAD = named('thead');
const LINE_FEED = '\n';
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

function isPermalinkElement(link: Element, traits: u32): bool {
  if (traits & Trait.NoteMark) {
    if (mayBeBareMark(link)) isHard = true;
    return false;
  }
  if (mayHangOnText(link) && mayBeBareMark(link)) isHard = true;
  if (!mayBePermalink(link, traits)) return false;
  const only = changetype<Text>(link.first);
  if (!only) return true;
  if (only.name || only.next) isHard = true;
  return isHard || isPermalink(link.attributes as AttributeList, only.start, only.end);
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
