const WORD =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{1,2}|[\u0e00-\u0eff]{1,5}|[\p{L}\p{N}][^\s\u3000-\u9fff]*/gu;

/** Roughly: without spaces, two characters of Chinese or Japanese are a word, or five of Thai. */
export function countWords(text: string): number {
  return countUpTo(text, Number.POSITIVE_INFINITY);
}

export function hasAtMost(words: number, text: string): boolean {
  return countUpTo(text, words + 1) <= words;
}

/** It may stop at `enough`. */
function countUpTo(text: string, enough: number): number {
  let count = 0;
  // ASCII is read without the pattern, which is several times slower.
  for (let at = 0, isInWord = false; at < text.length && count < enough; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) return text.match(WORD)?.length ?? 0;
    if (code === 32 || (code >= 9 && code <= 13)) isInWord = false;
    else if (!isInWord && (((code | 32) - 97) >>> 0 < 26 || (code - 48) >>> 0 < 10)) {
      isInWord = true;
      count++;
    }
  }
  return count;
}
