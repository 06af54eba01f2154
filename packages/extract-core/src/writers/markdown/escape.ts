const MAY_BE_SYNTAX = /[\\*`[\]~_<&]/;
// An underscore inside a word, and an ampersand or angle bracket that starts nothing, are inert.
const INLINE_SYNTAX = /[\\*`[\]~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?!\s)|&(?=#?\w*(?:;|$))/gu;
const BLOCK_SYNTAX = /^([ \t]*)(?:(\d{1,9})(?=[.)](?:\s|$))|(?=>|#+(?:\s|$)|[-+=|:]+(?:\s|$)))/gm;

/** Keeps text from being read as emphasis, code, a link or HTML (CommonMark 0.31, section 2.4). */
export function escapeInline(text: string): string {
  return MAY_BE_SYNTAX.test(text) ? text.replace(INLINE_SYNTAX, '\\$&') : text;
}

/** Keeps lines from being read as a heading, list, quotation or rule. */
export function escapeLineStarts(text: string): string {
  return text.replace(BLOCK_SYNTAX, '$1$2\\');
}

export function escapeAddress(address: string): string {
  return address.replace(/[\s()<>\\]/g, (character) =>
    character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character),
  );
}

/** A run of backticks that is longer than any in the code. */
export function fenceFor(code: string, shortest: number): string {
  let length = shortest;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}
