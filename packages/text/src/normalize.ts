const NON_ASCII = /[^\0-\x7f]/;

/** Soft hyphens, joiners and variation selectors change how a word is drawn, not which it is. */
const INVISIBLE = /[\xad\u2060]|\u200c|\u200d|[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]/g;
/** NFKC would make these letters of the word before them. */
const TRADE_MARK = /[™℠]/g;
/** Ordering marks takes quadratic time. No language stacks over 30 (Unicode Annex 15, section 13). */
const EXCESS_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
/** Much quicker to rule out, since no mark comes before U+0300. */
const MAY_HAVE_EXCESS_MARKS = /[\u0300-\uffff]{31}/;
/** Text in Latin letters, with dashes, quotation marks and bullets, needs none of the above. */
const MAY_NEED_CARE = /[^\0-\xac\xae-\u012f\u0131-\u024f\u2010-\u2027]/;

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text);
}

/**
 * Folds width, ligatures and case: Unicode NFKC, then lower case. Accents stay. Soft hyphens,
 * joiners and variation selectors go, ™ becomes a space, and İ a plain i.
 */
export function normalize(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  if (!MAY_NEED_CARE.test(text)) return text.normalize('NFKC').toLowerCase();
  const visible = text.replace(INVISIBLE, '').replace(TRADE_MARK, ' ');
  const tame = MAY_HAVE_EXCESS_MARKS.test(visible) ? visible.replace(EXCESS_MARKS, '$1') : visible;
  return tame.normalize('NFKC').replaceAll('İ', 'i').toLowerCase();
}
