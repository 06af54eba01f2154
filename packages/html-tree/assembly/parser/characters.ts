import { CHAR, charAt, giveUp } from './memory';

/** Follows the text. Every search stops at it, so a page that holds one is not read to its end. */
export const NUL: u32 = 0;
export const LINE_FEED: u32 = 0x0a;
export const BANG: u32 = 0x21;
export const QUOTE: u32 = 0x22;
export const AMPERSAND: u32 = 0x26;
export const APOSTROPHE: u32 = 0x27;
export const HYPHEN: u32 = 0x2d;
export const SLASH: u32 = 0x2f;
export const LESS_THAN: u32 = 0x3c;
export const EQUALS: u32 = 0x3d;
export const GREATER_THAN: u32 = 0x3e;
export const QUESTION_MARK: u32 = 0x3f;
export const CLOSING_BRACKET: u32 = 0x5d;

export function isSpace(code: u32): bool {
  return code === 0x20 || code === LINE_FEED || code === 0x09 || code === 0x0c;
}

export function isLetter(code: u32): bool {
  return (code | 0x20) - 0x61 < 26;
}

export function toLowerCase(code: u32): u32 {
  return code - 0x41 < 26 ? code | 0x20 : code;
}

export function endsName(code: u32): bool {
  return code <= GREATER_THAN && (code === GREATER_THAN || code === SLASH || isSpace(code));
}

export function skipSpaces(from: usize): usize {
  let at = from;
  while (isSpace(charAt(at))) at += CHAR;
  return at;
}

/** The address of the next of either character, or of the end. */
export function findEither(from: usize, a: u32, b: u32): usize {
  const all = i16x8.splat(a as i16);
  const others = i16x8.splat(b as i16);
  let at = from;
  let found = 0;
  do {
    const chars = v128.load(at);
    const matches = v128.or(i16x8.eq(chars, all), i16x8.eq(chars, others));
    found = i16x8.bitmask(v128.or(matches, i16x8.eq(chars, i16x8.splat(0))));
    at += 16;
  } while (found === 0);
  return at - 16 + (ctz(found) as usize) * CHAR;
}

export function find(from: usize, code: u32): usize {
  return findEither(from, code, code);
}

export function startsWith(at: usize, text: string): bool {
  for (let i = 0; i < text.length; i++)
    if (charAt(at + (i as usize) * CHAR) !== (text.charCodeAt(i) as u32)) return false;
  return true;
}

export function startsInAnyCaseWith(at: usize, lowerCase: string): bool {
  for (let i = 0; i < lowerCase.length; i++)
    if (toLowerCase(charAt(at + (i as usize) * CHAR)) !== (lowerCase.charCodeAt(i) as u32))
      return false;
  return true;
}

/** The caller decodes references, so none may stand for white space where that shapes the tree. */
export function refuseEscapedSpace(at: usize): void {
  if (charAt(at) !== AMPERSAND) return;
  if (startsWith(at, '&Tab;') || startsWith(at, '&NewLine;')) giveUp();
  if (!startsWith(at, '&#')) return;
  const isHex = startsInAnyCaseWith(at, '&#x');
  let value: u32 = 0;
  for (let next = at + (isHex ? 3 : 2) * CHAR; value <= 0x20; next += CHAR) {
    const code = toLowerCase(charAt(next));
    if (code - 0x30 < 10) value = value * (isHex ? 16 : 10) + code - 0x30;
    else if (isHex && code - 0x61 < 6) value = value * 16 + code - 0x61 + 10;
    else break;
  }
  if (isSpace(value)) giveUp();
}
