const MAY_BE_SYNTAX = /[\\*`[\]~_<&$]/;
// An underscore inside a word, and an ampersand or angle bracket that starts nothing, are inert.
// So is a blank to fill in: underscores after a space cannot end emphasis, and no others are left.
const INLINE_SYNTAX =
  /(?<= )_{3,}|[\\*`[\]~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?!\s)|&(?=#?\w*(?:;|$))/gu;
// Readers of formulas take a dollar sign for the start of one if another could end it.
const FORMULA_START = /\$(?=\$|[^\s$](?:[^$]*[^\s$])?\$(?!\d))/g;
const BLOCK_SYNTAX = /^([ \t]*)(?:(\d{1,9})(?=[.)](?:\s|$))|(?=>|#+(?:\s|$)|[-+=|:]+(?:\s|$)))/gm;

/** Keeps text from being read as emphasis, code, a link or HTML (CommonMark 0.31, section 2.4). */
export function escapeInline(text: string): string {
  if (!MAY_BE_SYNTAX.test(text)) return text;
  return text
    .replace(INLINE_SYNTAX, (sign) => (sign.length > 1 ? sign : `\\${sign}`))
    .replace(FORMULA_START, '\\$&');
}

/** Keeps LaTeX from being HTML, a link or code to a reader that knows no formulas. LaTeX ignores the spaces. */
export function escapeFormula(latex: string): string {
  return latex
    .replace(/\s+/g, ' ')
    .replace(/<(?=[a-z/!?])|\](?=[(:])/gi, '$& ')
    .replaceAll('`', "'");
}

/** Keeps lines from being read as a heading, list, quotation or rule. */
export function escapeLineStarts(text: string): string {
  return text.replace(BLOCK_SYNTAX, '$1$2\\');
}

export function escapeAddress(address: string): string {
  return address
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/[\s()<>\\`]/g, (character) =>
      character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character),
    );
}

/** A run of backticks that is longer than any in the code. */
export function fenceFor(code: string, shortest: number): string {
  let length = shortest;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}
