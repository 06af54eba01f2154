import { UNSPACED } from './exact-terms.js';

/** `position` counts words, and in unspaced scripts characters. A pair has that of its first. */
export type SpanVisitor = (start: number, end: number, position: number) => void;

// A Thai or Lao vowel that is written before or after its consonant never stands without it.
const CHARACTER = String.raw`[เ-ไເ-ໄ]?(?=[\p{L}\p{N}])(?!\p{Nd})${UNSPACED}[\p{M}ะาำະາຳﾞﾟ]*`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}_]|\p{Nd}|\p{M}|[\xad\u2060]|\u200c|\u200d)`;
const TOKEN = new RegExp(`(${CHARACTER})|${LETTER}+`, 'gu');
const IS_UNSPACED = new RegExp(`^${CHARACTER}`, 'u');
const IS_PAIR = new RegExp(`^${CHARACTER}(?=[\\p{L}\\p{N}])(?![ะาำະາຳﾞﾟ])${UNSPACED}`, 'u');

/** Visits where each word stands. Unspaced scripts give each character, and each pair of them. */
export function forEachSpan(text: string, visit: SpanVisitor): void {
  let position = 0;
  let characterStart = 0;
  let characterEnd = -1;
  // ASCII is read without the pattern, which is several times slower.
  for (let at = 0; at < text.length; ) {
    const start = at;
    let code = text.charCodeAt(at);
    while (isAsciiLetter(code)) code = ++at < text.length ? text.charCodeAt(at) : 0;
    if (code <= 127) {
      if (at > start) visit(start, at, position++);
      at++;
      continue;
    }
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(text);
    if (!match) return;
    at = TOKEN.lastIndex;
    if (match[1] !== undefined) {
      if (characterEnd === match.index) visit(characterStart, at, position - 1);
      [characterStart, characterEnd] = [match.index, at];
    }
    visit(match.index, at, position++);
  }
}

export type TokenKind = 'word' | 'character' | 'pair';

export function kindOf(token: string): TokenKind {
  if (!IS_UNSPACED.test(token)) return 'word';
  return IS_PAIR.test(token) ? 'pair' : 'character';
}

function isAsciiLetter(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || (code >= 48 && code <= 57) || code === 95;
}
