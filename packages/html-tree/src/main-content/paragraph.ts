/** A run of text between two block boundaries. Lengths are as `readingLength` gives them. */
export interface Paragraph {
  /** The nearest element around it that is a block or has a role. */
  readonly holder: number;
  /** The ids of its text nodes that are not blank. */
  readonly texts: number[];
  length: number;
  linkedLength: number;
}

/** A paragraph shorter than this, such as a label or a date, is no evidence of an article. */
const SHORTEST_PROSE = 25;
const MOSTLY = 0.7;

const FIRST_CJK = 0x2e80;
const LAST_HANGUL = 0xd7af;
/** A Chinese, Japanese or Korean character says about as much as this many letters. */
const CJK_LENGTH = 2;

/** How much of a paragraph is evidence of an article. Linked text counts against it. */
export function proseOf({ length, linkedLength }: Paragraph): number {
  return Math.max(0, length - 2 * linkedLength - SHORTEST_PROSE);
}

export function isMostlyLinked(length: number, linkedLength: number): boolean {
  return linkedLength > MOSTLY * length;
}

/** The length of a text without its spaces, made comparable between scripts. */
export function readingLength(text: string): number {
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= 0x20 || code === 0xa0 || code === 0x3000) continue;
    length += code >= FIRST_CJK && code <= LAST_HANGUL ? CJK_LENGTH : 1;
  }
  return length;
}
