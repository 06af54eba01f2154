// Parses HTML as parse5 does, or traps. Tests in src/parse hold the two equal.
import { writePlainText } from '../text/walk';
import { forgetLists } from './attributes';
import { endInForeignElement, isInForeignContent, startInForeignElement } from './foreign';
import { clearFormatting } from './formatting';
import { allocate, CHAR, clearArena, giveUp } from './memory';
import { takeEnd, takeEndTag, takeStartTag, takeText } from './modes';
import { createElement, type Element } from './nodes';
import { addText, current, push } from './open-elements';
import { nodeCount, writeRecords } from './output';
import { readToken, scanner, Token } from './scanner';
import { forgetSheets, writeRules } from './sheets';
import { clearState, state } from './state';
import { FOREIGN, HTML } from './tags';

/** Searches read 16 bytes at a time. */
const PADDING: usize = 64;

let start: usize = 0;
let end: usize = 0;
let root = changetype<Element>(0);

/** Gives the address at which to write a page of so many UTF-16 units, with no carriage returns. */
export function prepare(length: usize): usize {
  clearArena();
  start = allocate((length * CHAR + PADDING) & ~15);
  end = start + length * CHAR;
  store<u16>(end, 0);
  return start;
}

/** An instance that has trapped cannot be used again. */
export function parse(): void {
  forgetLists();
  forgetSheets();
  clearFormatting();
  clearState();
  scanner.at = start;
  root = createElement(HTML, null);
  push(root);
  while (take(readToken(isInForeignContent())));
  if (scanner.at !== end) giveUp();
  takeEnd();
}

/** Each gives the address of its output, for the page that was parsed last. */
export function writeTree(): usize {
  return writeRecords(root, start);
}

export function writeSheetRules(): usize {
  return writeRules(start);
}

export function writeText(hasTree: bool): usize {
  return writePlainText(root, end - start, hasTree ? nodeCount : 0);
}

function take(token: Token): bool {
  switch (token) {
    case Token.Text:
      if (isInForeignContent()) addText(scanner.start, scanner.end);
      else while (!takeText());
      break;
    case Token.StartTag:
      state.isAtStart = false;
      if (current.tag !== FOREIGN || !startInForeignElement()) while (!takeStartTag());
      break;
    case Token.EndTag:
      state.isAtStart = false;
      if (current.tag !== FOREIGN || !endInForeignElement()) while (!takeEndTag());
      break;
    case Token.Doctype:
      if (!state.isAtStart) break;
      state.isAtStart = false;
      state.doctypeStart = scanner.start;
      state.doctypeEnd = scanner.end;
  }
  return token !== Token.End;
}
