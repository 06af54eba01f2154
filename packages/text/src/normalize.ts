const NON_ASCII = /[^\0-\x7f]/;

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text);
}

/** Folds width, ligatures and case: Unicode NFKC, then lower case. Accents stay. */
export function normalize(text: string): string {
  return (isAscii(text) ? text : text.normalize('NFKC')).toLowerCase();
}
