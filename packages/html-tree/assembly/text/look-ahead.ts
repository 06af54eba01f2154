// Whether a link or a table may be one that `walkShown` rewrites. Each errs on the side of yes.
import { Trait } from '../../src/plain-page/portable/traits';
import { findAttribute } from '../parser/attributes';
import { AMPERSAND, isSpace, startsWith } from '../parser/characters';
import { CHAR, charAt } from '../parser/memory';
import { named } from '../parser/names';
import type { Element, Node, Text } from '../parser/nodes';
import { A, SUP, TR } from '../parser/tags';
import { traitsOf } from './traits';

const HREF = named('href');
const HASH: u32 = 0x23;
const FULL_STOP: u32 = 0x2e;
const COLON: u32 = 0x3a;
const OPENING_BRACKET: u32 = 0x5b;
const LAST_ASCII: u32 = 0x7f;
/** How far `isCodeTable` looks for a row. */
const NEAR = 6;

/** A permalink leads to a fragment, and is a sign or has a class that says so. */
export function mayBePermalink(link: Element, traits: u32): bool {
  if (!hasFragment(link)) return false;
  return (traits & Trait.Permalink) !== 0 || (!hasAscii(link, isNoSign) && countWords(link) > 0);
}

/** A number that leads to a fragment and touches the text before it is a mark, whatever its class. */
export function mayHangOnText(link: Element): bool {
  const before = link.previous;
  if (!before || before.name === A) return false;
  if (!before.name && isSpace(charAt(changetype<Text>(before).end - CHAR))) return false;
  return !hasAscii(link, isNoNumeral) && countWords(link) > 0 && hasFragment(link);
}

function hasFragment(link: Element): bool {
  const href = findAttribute(link.attributes, HREF);
  if (!href) return false;
  let at = href.start;
  while (at < href.end && charAt(at) !== HASH && !startsWith(at, '&num')) at += CHAR;
  return at < href.end;
}

/** The mark of a note needs raising unless it is raised already, or in brackets. */
export function mayBeBareMark(link: Element): bool {
  const first = link.first;
  if ((link.parent as Element).name === SUP || (first && first.name === SUP)) return false;
  return !hasAscii(link, (code: u32): bool => code === OPENING_BRACKET);
}

/** Whether the first row has two cells, of which the first may be line numbers. */
export function mayHoldCode(table: Element): bool {
  let row = nextElement(table, table);
  for (let step = 1; row && row.name !== TR; step++)
    row = step < NEAR ? nextElement(row as Element, table) : null;
  if (!row) return false;
  const first = elementFrom(row.first);
  const second = first ? elementFrom(first.next) : null;
  if (!first || !second || elementFrom(second.next) || hasAscii(first, isNoNumeral)) return false;
  return (traitsOf(first) & Trait.Gutter) !== 0 || countWords(first) > 1;
}

export function elementFrom(first: Node | null): Element | null {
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

/** It reads each text only up to its first reference, whose characters are not text. */
function hasAscii(element: Element, passes: (code: u32) => bool): bool {
  for (let node = element.first; node; node = (node as Node).next) {
    const text = changetype<Text>(node);
    if (node.name) {
      if (hasAscii(changetype<Element>(node), passes)) return true;
      continue;
    }
    for (let at = text.start; at < text.end && charAt(at) !== AMPERSAND; at += CHAR)
      if (charAt(at) > 0x20 && charAt(at) < LAST_ASCII && passes(charAt(at))) return true;
  }
  return false;
}

function isNoSign(code: u32): bool {
  return code !== HASH;
}

function isNoNumeral(code: u32): bool {
  return code - 0x30 >= 10 && code !== FULL_STOP && code !== COLON;
}

/** At least as many as there are: whatever may stand for a space is taken to begin another. */
function countWords(element: Element): i32 {
  let count = 0;
  for (let node = element.first; node; node = (node as Node).next) {
    const text = changetype<Text>(node);
    if (node.name) {
      count += countWords(changetype<Element>(node));
      continue;
    }
    for (let at = text.start; at < text.end; at += CHAR) {
      const code = charAt(at);
      if (isSpace(code)) continue;
      if (at === text.start || isSpace(charAt(at - CHAR))) count++;
      if (code < 0x20 || code > LAST_ASCII || code === AMPERSAND) count++;
    }
  }
  return count;
}
