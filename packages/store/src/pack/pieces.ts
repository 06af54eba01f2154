const PIECE_LENGTH = 64_000;
const BREAK_SOUGHT_WITHIN = 2000;

/** A piece is indexed after this much of the one before, so that a phrase can run across the cut. */
const OVERLAP = 2000;

/** Cuts a text into at least one piece. */
export function cutIntoPieces(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > PIECE_LENGTH) {
    const end = breakBefore(text, start + PIECE_LENGTH);
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}

/** The end of a text, from the start of a word. */
export function overlapOf(text: string): string {
  return text.length <= OVERLAP ? text : text.slice(breakBefore(text, text.length - OVERLAP));
}

/** The last place up to `at` that splits no word, if one is near, and never half a character. */
export function breakBefore(text: string, at: number): number {
  for (let i = at; i > Math.max(0, at - BREAK_SOUGHT_WITHIN); i--) {
    if (/[\s,.;:"、。]/.test(text[i - 1])) return i;
  }
  return /[\ud800-\udbff]/.test(text[at - 1]) ? at - 1 : at;
}

// A piece's id tells its document without a join. The only piece of a document has the document's
// key. The pieces of a longer one are numbered in order in a range of negative ids, so that a search
// can treat the few long documents apart.
export const FIRST_LONG_ID = -(2 ** 52);
export const IDS_PER_DOCUMENT = 2 ** 20;

export function firstLongId(key: number): number {
  return FIRST_LONG_ID + key * IDS_PER_DOCUMENT;
}

export function keyOfPiece(id: number): number {
  return id > 0 ? id : Math.floor((id - FIRST_LONG_ID) / IDS_PER_DOCUMENT);
}
