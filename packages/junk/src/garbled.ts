const LEAST_CHARACTERS = 20;
/** A PDF's glyphs that map to no letter, and letters that a charset did not have. */
const UNMAPPED = /\(cid:\d+\)|\?{3,}/g;
/** Those, and replacement, private and control characters. */
const UNREADABLE = new RegExp(String.raw`${UNMAPPED.source}|[\ufffd\p{Co}]|[^\P{Cc}\s]`, 'gu');
/** UTF-8 read as windows-1252: a leading byte, and as many trailing ones as it calls for. */
const TRAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const MISREAD_UTF8 = new RegExp(`[Ã-Û]${TRAIL}|[à-ï]${TRAIL}{2}`, 'g');
/** What other wrong decodings are full of, and the share of a text that no language reaches. */
const MISREADINGS: [RegExp, number][] = [
  [/[À-ÿ]{4,}/g, 0.5], // Cyrillic, Greek or Hebrew as Latin-1
  [/(?:[РС][^А-Яа-я\s!-~]|[РС][°-»]){2,}/g, 0.3], // UTF-8 as windows-1251
  [/[縺繧繝]/g, 0.15], // UTF-8 as Shift JIS
  [/锟斤拷/g, 0.3], // replacement characters as GBK
];
/** The chance that two letters are the same is 0.038 at random, and over 0.055 in any language. */
const RANDOM_COINCIDENCE = 0.043;
const LEAST_LETTERS = 200;

/** Whether a text was decoded wrongly, or is not language at all. */
export function isGarbled(text: string): boolean {
  const { length, foreign, letters } = census(text);
  if (length < LEAST_CHARACTERS) return false;
  if (covered(text, foreign > 0 ? UNREADABLE : UNMAPPED) > 0.15 * length + 3) return true;
  if (areRandom(letters, length)) return true;
  // A few broken quotation marks leave a text readable, and a text may be about such damage.
  if (foreign < 0.04 * length) return false;
  if (covered(text, MISREAD_UTF8) > Math.max(6, 0.6 * foreign)) return true;
  return MISREADINGS.some(([pattern, share]) => covered(text, pattern) > share * length);
}

/** Counts the characters but for spaces, those outside printable ASCII, and each of a to z. */
function census(text: string): { length: number; foreign: number; letters: Int32Array } {
  const letters = new Int32Array(26);
  let length = 0;
  let foreign = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 0x20 || (code >= 0x09 && code <= 0x0d)) continue;
    length++;
    const letter = (code | 0x20) - 0x61;
    if (letter >= 0 && letter < 26) letters[letter]++;
    else if (code < 0x20 || code > 0x7e) foreign++;
  }
  return { length, foreign, letters };
}

function covered(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** Friedman's index of coincidence, which also finds base64 and ciphertext. */
function areRandom(letters: Int32Array, length: number): boolean {
  const total = letters.reduce((sum, count) => sum + count, 0);
  if (total < Math.max(LEAST_LETTERS, 0.4 * length)) return false;
  const pairs = letters.reduce((sum, count) => sum + count * (count - 1), 0);
  return pairs < RANDOM_COINCIDENCE * total * (total - 1);
}
