// The standard's tokenizer, but for character references. It makes no tokens: the last one is here.
import { type AttributeList, addAttribute, endList, startList } from './attributes';
import {
  AMPERSAND,
  APOSTROPHE,
  BANG,
  CLOSING_BRACKET,
  EQUALS,
  endsName,
  find,
  findEither,
  GREATER_THAN,
  HYPHEN,
  isLetter,
  isSpace,
  LESS_THAN,
  LINE_FEED,
  NUL,
  QUESTION_MARK,
  QUOTE,
  refuseEscapedSpace,
  SLASH,
  skipSpaces,
  startsInAnyCaseWith,
  startsWith,
  toLowerCase,
} from './characters';
import { CHAR, charAt, giveUp } from './memory';
import { type Name, nameOf } from './names';
import { SCRIPT } from './tags';

export enum Token {
  Text,
  StartTag,
  EndTag,
  Doctype,
  Comment,
  End,
}

@unmanaged
class Scanner {
  at!: usize;
  name!: Name;
  attributes!: AttributeList | null;
  isSelfClosing!: u32;
  /** Of text, or of what a doctype says. */
  start!: usize;
  end!: usize;
  hasReference!: u32;
}

export const scanner = changetype<Scanner>(memory.data(offsetof<Scanner>(), 4));

export function readToken(allowsCdata: bool): Token {
  const at = scanner.at;
  if (charAt(at) === NUL) return Token.End;
  if (!startsMarkup(at)) return readText();
  const next = charAt(at + CHAR);
  if (isLetter(next)) return readTag(at + CHAR) ? Token.StartTag : Token.End;
  if (next === SLASH) {
    const first = charAt(at + 2 * CHAR);
    if (isLetter(first)) return readTag(at + 2 * CHAR) ? Token.EndTag : Token.End;
    if (first === GREATER_THAN || first === NUL) giveUp();
  }
  if (startsWith(at, '<!--')) return skipComment(at + 4 * CHAR);
  if (allowsCdata && startsWith(at, '<![CDATA[')) return readCdata(at + 9 * CHAR);
  scanner.start = at;
  scanner.end = find(at, GREATER_THAN);
  moveBeyond(scanner.end, 1);
  return startsInAnyCaseWith(at, '<!doctype') ? Token.Doctype : Token.Comment;
}

/** Reads what an element such as `script` or `title` holds, and its end tag. */
export function readRawText(name: Name, isEscapable: bool): void {
  const start = scanner.at;
  const end = name === SCRIPT ? findScriptEnd(start) : findEndTag(start, name);
  scanner.at = end;
  if (charAt(end) !== NUL) readTag(end + 2 * CHAR);
  scanner.start = start;
  scanner.end = end;
  scanner.hasReference = u32(isEscapable);
}

/** The line feed that follows `<pre>` or `<textarea>` is no part of the text. */
export function skipLineFeed(): void {
  refuseEscapedSpace(scanner.at);
  if (charAt(scanner.at) === LINE_FEED) scanner.at += CHAR;
}

function startsMarkup(at: usize): bool {
  if (charAt(at) !== LESS_THAN) return false;
  const next = charAt(at + CHAR);
  return next === SLASH || isLetter(next) || next === BANG || next === QUESTION_MARK;
}

function moveBeyond(at: usize, length: usize): void {
  scanner.at = charAt(at) === NUL ? at : at + length * CHAR;
}

function readText(): Token {
  let hasReference: u32 = 0;
  let at = findEither(scanner.at, LESS_THAN, AMPERSAND);
  while (charAt(at) !== NUL && !startsMarkup(at)) {
    hasReference |= u32(charAt(at) === AMPERSAND);
    at = findEither(at + CHAR, LESS_THAN, AMPERSAND);
  }
  scanner.start = scanner.at;
  scanner.at = scanner.end = at;
  scanner.hasReference = hasReference;
  return Token.Text;
}

function readCdata(start: usize): Token {
  let at = find(start, CLOSING_BRACKET);
  while (charAt(at) !== NUL && !startsWith(at, ']]>')) at = find(at + CHAR, CLOSING_BRACKET);
  scanner.start = start;
  scanner.end = at;
  scanner.hasReference = 0;
  moveBeyond(at, 3);
  return Token.Text;
}

function skipComment(start: usize): Token {
  let at = find(start, GREATER_THAN);
  // The hyphens that open a comment may also close it, but not before a `!`.
  while (charAt(at) !== NUL && !startsWith(at - 2 * CHAR, '--')) {
    if (at >= start + 3 * CHAR && startsWith(at - 3 * CHAR, '--!')) break;
    at = find(at + CHAR, GREATER_THAN);
  }
  moveBeyond(at, 1);
  return Token.Comment;
}

/** False if the page ends within the tag, which is then lost. */
function readTag(start: usize): bool {
  let at = start;
  while (!endsName(charAt(at)) && charAt(at) !== NUL) at += CHAR;
  scanner.name = nameOf(start, at);
  let list: AttributeList | null = null;
  let isSelfClosing = false;
  for (let code = charAt(at); code !== GREATER_THAN && code !== NUL; code = charAt(at)) {
    isSelfClosing = code === SLASH;
    if (isSelfClosing || isSpace(code)) at += CHAR;
    else {
      if (!list) list = startList();
      at = readAttribute(at, list);
    }
  }
  scanner.attributes = list ? endList(list) : null;
  scanner.isSelfClosing = u32(isSelfClosing);
  moveBeyond(at, 1);
  return charAt(at) !== NUL;
}

function readAttribute(from: usize, list: AttributeList): usize {
  let at = from + CHAR;
  while (!endsName(charAt(at)) && charAt(at) !== EQUALS && charAt(at) !== NUL) at += CHAR;
  const name = nameOf(from, at);
  at = skipSpaces(at);
  if (charAt(at) !== EQUALS) {
    addAttribute(list, name, at, at, 0);
    return at;
  }
  at = skipSpaces(at + CHAR);
  const quote = charAt(at);
  const isQuoted = quote === QUOTE || quote === APOSTROPHE;
  const start = isQuoted ? at + CHAR : at;
  let hasReference: u32 = 0;
  if (isQuoted) {
    at = findEither(start, quote, AMPERSAND);
    hasReference = u32(charAt(at) === AMPERSAND);
    if (hasReference) at = find(at, quote);
  } else {
    for (let code = quote; code !== GREATER_THAN && code !== NUL && !isSpace(code); ) {
      hasReference |= u32(code === AMPERSAND);
      at += CHAR;
      code = charAt(at);
    }
  }
  addAttribute(list, name, start, at, hasReference);
  return isQuoted && charAt(at) !== NUL ? at + CHAR : at;
}

function spellsTag(at: usize, name: Name): bool {
  for (let i: usize = 0; i < name.bytes; i += CHAR)
    if (toLowerCase(charAt(at + i)) !== charAt(name.chars + i)) return false;
  return endsName(charAt(at + name.bytes));
}

function isEndTag(at: usize, name: Name): bool {
  return charAt(at + CHAR) === SLASH && spellsTag(at + 2 * CHAR, name);
}

function findEndTag(start: usize, name: Name): usize {
  let at = find(start, LESS_THAN);
  while (charAt(at) !== NUL && !isEndTag(at, name)) at = find(at + CHAR, LESS_THAN);
  return at;
}

/** Within `<!--`, a script may write a whole `script` element, whose end tag is not its own. */
function findScriptEnd(start: usize): usize {
  let isInComment = false;
  let isInInner = false;
  let at = find(start, LESS_THAN);
  while (charAt(at) !== NUL) {
    if (charAt(at) === GREATER_THAN) {
      if (charAt(at - CHAR) === HYPHEN && charAt(at - 2 * CHAR) === HYPHEN)
        isInComment = isInInner = false;
    } else if (isEndTag(at, SCRIPT)) {
      if (!isInInner) break;
      isInInner = false;
    } else if (!isInComment) isInComment = startsWith(at, '<!--');
    else if (spellsTag(at + CHAR, SCRIPT)) isInInner = true;
    at = findEither(at + CHAR, LESS_THAN, isInComment ? GREATER_THAN : LESS_THAN);
  }
  return at;
}
