// What short pieces of text look like, in any layout.

/** A mark that starts an item, and is used for nothing else. */
export const BULLET = /^[•◦▪▫■█□●○‣⁃∙·◆◇❖➢➤►▶▸➔⮚⬧⧫⚫◼◻❑\ue000-\uf8ff]/;
/** A whole word that may start an item: a bullet, a dash, "3.", "(b)" or "iv)". */
export const LABEL = new RegExp(
  `(?:${BULLET.source}|^(?:[-–—*o✓✔→]|\\(?(?:\\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\\[\\d{1,3}\\]))$`,
);
export const CAPTION =
  /^(?:(?:tab(?:le|elle|leau|la|ella|el)?|fig(?:ure|ura|uur)?|abb(?:ildung)?|exhibit|chart|graph|listing|algorithm|таблица|рис(?:унок)?)\.?\s*[A-Z]{0,3}[-.]?(?:\d|[IVX]+\b)|[表図图]\s*\d)/i;
export const SOURCE_NOTE = /^(?:sources?|notes?)\s*[:.]/i;
/** Dots that lead the eye to a page number. */
export const CONTENTS_ENTRY = /(?:[.·] ?){4}\s*(?:\d{1,4}|[ivxlc]{1,9})$/;
export const SENTENCE_END = /[.!?:。！？：]["'”’)\]]*$/;
export const LOWER_CASE_START = /^\p{Ll}/u;

/** A number with its signs, or a mark that stands for a missing one. */
export function isFigure(text: string): boolean {
  return /^[^\p{L}\d]*\d\P{L}*$|^(?:[-–—−†‡#*]+|[nN]\/?[aA]|[nN]\.[aA]\.)$/u.test(text);
}
