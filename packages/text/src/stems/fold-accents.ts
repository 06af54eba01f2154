import { isAscii } from '../normalize.js';

/** Marks that writers leave out: accents, Hebrew and Arabic vowels, tatweel, and the Indic nukta. */
const OPTIONAL =
  /(?<!и)\u0306|(?<!і)\u0308|[\u0300-\u0305\u0307\u0309-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\u0670|\u093c|\u09bc/g;

const PLAIN = new Map(
  `ß:ss æ:ae œ:oe ø:o đ:d ð:d þ:th ł:l ħ:h ı:i ς:σ ٱ:ا ى:ي ی:ي ک:ك ة:ه ँ:ं`
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);
const VARIANT = new RegExp([...PLAIN.keys()].join('|'), 'g');
/** In each of these scripts, a digit's value is its last four bits, or those less 6. */
const DIGIT = /[٠-٩۰-۹०-९০-৯๐-๙]/g;

/**
 * A normalised word as someone in a hurry would type it: `é` as `e`, `ß` as `ss`, `ё` as `е`, `أ` as
 * `ا`, and `٣` as `3`. Marks that make another letter stay, as in `й`, `が` and Indic vowels.
 */
export function foldAccents(word: string): string {
  if (isAscii(word)) return word;
  return word
    .normalize('NFD')
    .replace(OPTIONAL, '')
    .replace(VARIANT, (letter) => PLAIN.get(letter) as string)
    .replace(DIGIT, (digit) => String((digit.charCodeAt(0) - (/[०-৯]/.test(digit) ? 6 : 0)) & 15))
    .normalize('NFC');
}
