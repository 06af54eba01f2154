import { unitsOf } from '../kernel-memory.js';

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

/** How a text is shown. A jump is a link within the page. */
export enum Look {
  Bold = 1,
  Italic = 2,
  Code = 4,
  Link = 8,
  Jump = 16,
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

/** Counts all of a page's texts at once, since an array is read far quicker than slices of a string. */
export class SignCounter {
  readonly #owners: Counts[] = [];
  readonly #texts: string[] = [];
  readonly #looks: number[] = [];

  add(owner: Counts, text: string, looks: number): void {
    this.#owners.push(owner);
    this.#texts.push(text);
    this.#looks.push(looks);
  }

  count(): void {
    const units = unitsOf(this.#texts.join(''));
    for (let at = 0, start = 0; at < this.#texts.length; at++) {
      const owner = this.#owners[at];
      const looks = this.#looks[at];
      const end = start + this.#texts[at].length;
      const length = countSigns(owner, units, start, end);
      owner.bold += looks & Look.Bold ? length : 0;
      owner.italic += looks & Look.Italic ? length : 0;
      owner.code += looks & Look.Code ? length : 0;
      owner.linked += looks & Look.Link ? length : 0;
      owner.linkedWithinPage += looks & Look.Jump ? length : 0;
      start = end;
    }
  }
}

/** By sign. Counting in one place spares the loop a branch for each. */
const tally = new Int32Array(Sign.Space);

/** Adds a text's characters to a block's counts, and gives their length. */
function countSigns(counts: Counts, units: Uint16Array, start: number, end: number): number {
  const signs = SIGNS;
  let { hash, lastSign } = counts;
  let characters = 0;
  let wide = 0;
  for (let i = start; i < end; i++) {
    const code = units[i];
    const sign = signs[code];
    if (sign === Sign.Space) continue;
    hash = (Math.imul(hash, 31) + code) | 0;
    characters++;
    if (code >= FIRST_CJK && code <= LAST_HANGUL) wide++;
    if (sign === Sign.Letter) lastSign = sign;
    else if (sign === Sign.Stop && i > start && code === units[i - 1]) lastSign = Sign.Ellipsis;
    else if (sign !== Sign.Closer) {
      if (sign < Sign.Question || lastSign === Sign.Letter) tally[sign]++;
      lastSign = sign;
    }
  }
  const length = characters + wide * (CJK_LENGTH - 1);
  counts.hash = hash;
  counts.lastSign = lastSign;
  counts.length += length;
  counts.digits += drain(Sign.Digit);
  counts.separators += drain(Sign.Separator);
  counts.currencies += drain(Sign.Currency);
  counts.copyrights += drain(Sign.Copyright);
  counts.commas += drain(Sign.Comma);
  counts.stops += drain(Sign.Question) + drain(Sign.Stop);
  return length;
}

function drain(sign: Sign): number {
  const count = tally[sign];
  tally[sign] = 0;
  return count;
}
