const WORD =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{1,2}|[\u0e00-\u0eff]{1,5}|[\p{L}\p{N}][^\s\u3000-\u9fff]*/gu;

/** Roughly: without spaces, two characters of Chinese or Japanese are a word, or five of Thai. */
export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}
