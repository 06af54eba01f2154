const LEFT_TO_RIGHT_STRETCH = /[^\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+/g;
/** The classes that PDFium turns around as wholes: letters, numbers with their signs, and the rest. */
const SEGMENT = /\p{L}+|[\d.,:/+%$#°-]+|[^\p{L}\d.,:/+%$#°-]+/gu;
const MIRRORED_PAIRS = '()[]{}<>«»';

/**
 * Mends a line that runs from right to left. PDFium reverses all its words, even those of a
 * phrase in a left-to-right script, and leaves the brackets after such a phrase unmirrored.
 */
export function restoreEmbeddedPhrases(text: string): string {
  return text.replace(LEFT_TO_RIGHT_STRETCH, (stretch: string): string => {
    if (!/\p{L}/u.test(stretch)) return stretch;
    const segments: string[] = stretch.match(SEGMENT) ?? [];
    const isWord = segments.map((segment) => /[\p{L}\d]/u.test(segment));
    const start = isWord.indexOf(true);
    const end = isWord.lastIndexOf(true) + 1;
    const after = segments
      .slice(end)
      .map((segment) => Array.from(segment, mirror).reverse().join(''));
    return [...segments.slice(0, start), ...segments.slice(start, end).reverse(), ...after].join(
      '',
    );
  });
}

/**
 * Writers disagree on whether a mirrored bracket stands for its shape or its meaning, and PDFium
 * assumes the shape. Brackets that face away from what they enclose are turned back.
 */
export function faceBracketsInward(text: string): string {
  return ['()', '[]', '{}'].reduce((line, pair) => {
    const found = Array.from(line).filter((character) => pair.includes(character));
    if (found[0] !== pair[1] || found.at(-1) !== pair[0]) return line;
    return Array.from(line, (character) =>
      pair.includes(character) ? mirror(character) : character,
    ).join('');
  }, text);
}

function mirror(character: string): string {
  const index = MIRRORED_PAIRS.indexOf(character);
  return index < 0 ? character : MIRRORED_PAIRS[index ^ 1];
}
