// Each pattern reads windows-1252 bytes as Latin-1 characters. Icelandic's ð, ý and þ are left out,
// since those bytes are far more often Turkish.
const SMALL = String.raw`[\x9c\xdf-\xef\xf1-\xf6\xf8-\xfc]`;
const CAPITAL = String.raw`[\xc0-\xcf\xd1-\xd6\xd8-\xdc]`;
const LETTER = String.raw`[A-Za-z\xc0-\xff]`;

const WESTERN_USE = new RegExp(
  [
    // Accented letters lean on plain ones.
    `(?<=[A-Za-z])${SMALL}{1,2}|${SMALL}{1,2}(?=[a-z])`,
    `(?<![a-z])${CAPITAL}{1,2}(?=[A-Za-z])|(?<=[A-Z])${CAPITAL}`,
    // The words à, è, é and å.
    String.raw`(?<!\S)[\xc0\xc8\xc9\xe0\xe5\xe8\xe9](?!\S)`,
    // Apostrophes, dashes, ellipses and no-break spaces go anywhere.
    String.raw`[\x85\x92\x96\x97\xa0]`,
    // Quotation marks and signs close a word or open one, but are never inside it.
    String.raw`[\x80\x93\x94\x99\xab\xae\xb0\xba\xbb](?!${LETTER})`,
    String.raw`(?<!${LETTER})[\x80\x84\x91\x93\x95\xa1\xa3\xa7\xa9\xab\xb0-\xb3\xb5\xb7\xbb\xbd\xbf\xd7]`,
  ].join('|'),
  'g',
);
const HIGH_BYTE = /[\x80-\xff]/g;
const HIGH_RUN = /[\x80-\x9f\xa1-\xff]{4}/;

/** Whether each byte beyond ASCII is something that a Western European text would have there. */
export function readsAsWestern(latin1: string): boolean {
  return !HIGH_RUN.test(latin1) && latin1.replace(WESTERN_USE, '').search(HIGH_BYTE) === -1;
}

export function countDifferentHighBytes(latin1: string): number {
  return new Set(latin1.match(HIGH_BYTE)).size;
}

/** ISO-8859-15 has € where windows-1252 has ¤, which nobody writes, and has nothing at 80 to 9F. */
export function hasLatin9Euro(latin1: string): boolean {
  if (!latin1.includes('\xa4') || /[\x80-\x9f]/.test(latin1)) return false;
  return readsAsWestern(latin1.replaceAll('\xa4', '\x80'));
}
