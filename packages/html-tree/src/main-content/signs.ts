/** What the characters of a block add up to. */
export class Counts {
  /** Of its characters without white space. Equal texts have equal hashes. */
  hash = 0;
  /** Lengths leave out white space, and count a Chinese, Japanese or Korean character as 2.5. */
  length = 0;
  linked = 0;
  linkedWithinPage = 0;
  bold = 0;
  italic = 0;
  code = 0;
  digits = 0;
  stops = 0;
  commas = 0;
  separators = 0;
  currencies = 0;
  copyrights = 0;
  /** One of `Sign`. */
  lastSign = 0;
}

enum Sign {
  Letter,
  Digit,
  Separator,
  Currency,
  Copyright,
  Ellipsis,
  Comma,
  Colon,
  Question,
  Stop,
  Closer,
  Space,
}

const SIGNS = new Uint8Array(0x10000);
for (const [sign, characters] of [
  [Sign.Digit, '0123456789０１２３４５６７８９٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹'],
  [Sign.Separator, '|｜·•›>→←/'],
  [Sign.Currency, '$€£¥￥₹₩₽₺₫฿'],
  [Sign.Copyright, '©'],
  [Sign.Ellipsis, '…'],
  [Sign.Comma, ',;，、；،؛'],
  [Sign.Colon, ':：'],
  [Sign.Question, '?？؟'],
  [Sign.Stop, '.!。．！।۔։።။។'],
  [Sign.Closer, '"”“’»」』'],
  [Sign.Space, ' \t\n\f\r\u00a0\u3000\u200b\ufeff¶'],
] as const) {
  for (const character of characters) SIGNS[character.charCodeAt(0)] = sign;
}

const FIRST_CJK = 0x2e80;
const LAST_HANGUL = 0xd7af;
const CJK_LENGTH = 2.5;

/** A pilcrow has no length, but is a text of its block. */
const INK = /[^ \t\n\f\r\u00a0\u3000\u200b\ufeff]/;

export function isBlank(text: string): boolean {
  return !INK.test(text);
}

/** Adds a text's characters to a block's counts, and gives their length. */
export function countSigns(counts: Counts, text: string): number {
  let { hash, lastSign } = counts;
  let length = 0;
  for (let i = 0, previous = -1, code = -1; i < text.length; i++, previous = code) {
    code = text.charCodeAt(i);
    const sign = SIGNS[code];
    if (sign === Sign.Space) continue;
    hash = (Math.imul(hash, 31) + code) | 0;
    length += code >= FIRST_CJK && code <= LAST_HANGUL ? CJK_LENGTH : 1;
    if (sign === Sign.Letter) lastSign = sign;
    else if (sign === Sign.Stop && code === previous) lastSign = Sign.Ellipsis;
    else if (sign !== Sign.Closer) {
      if (sign === Sign.Digit) counts.digits++;
      else if (sign === Sign.Comma) counts.commas++;
      else if (sign === Sign.Separator) counts.separators++;
      else if (sign === Sign.Currency) counts.currencies++;
      else if (sign === Sign.Copyright) counts.copyrights++;
      else if (sign >= Sign.Question && lastSign === Sign.Letter) counts.stops++;
      lastSign = sign;
    }
  }
  counts.hash = hash;
  counts.lastSign = lastSign;
  counts.length += length;
  return length;
}
