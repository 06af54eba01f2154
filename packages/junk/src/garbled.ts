const LEAST_CHARACTERS = 20;
/** Replacement, control and private characters, and a PDF's glyphs that map to no letter. */
const UNREADABLE = /[\ufffd\p{Co}]|[^\P{Cc}\s]|\(cid:\d+\)|\?{3,}/gu;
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
  const length = text.length - covered(text, /\s+/g);
  if (length < LEAST_CHARACTERS) return false;
  if (covered(text, UNREADABLE) > 0.15 * length + 3) return true;
  if (hasRandomLetters(text, length)) return true;
  const foreign = covered(text, /[^\0-\x7f]+/g);
  // A few broken quotation marks leave a text readable, and a text may be about such damage.
  if (foreign < 0.04 * length) return false;
  if (covered(text, MISREAD_UTF8) > Math.max(6, 0.6 * foreign)) return true;
  return MISREADINGS.some(([pattern, share]) => covered(text, pattern) > share * length);
}

function covered(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** Friedman's index of coincidence, which also finds base64 and ciphertext. */
function hasRandomLetters(text: string, length: number): boolean {
  const counts = new Int32Array(26);
  let letters = 0;
  for (let i = 0; i < text.length; i++) {
    const letter = (text.charCodeAt(i) | 0x20) - 0x61;
    if (letter < 0 || letter >= 26) continue;
    counts[letter]++;
    letters++;
  }
  if (letters < Math.max(LEAST_LETTERS, 0.4 * length)) return false;
  const pairs = counts.reduce((sum, count) => sum + count * (count - 1), 0);
  return pairs < RANDOM_COINCIDENCE * letters * (letters - 1);
}
