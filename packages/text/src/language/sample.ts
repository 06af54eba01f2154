const WINDOWS = 4;
const WINDOW_LENGTH = 300;

/** Letters with the punctuation of prose around them, so no address, number or piece of code. */
const PROSE_WORD = /^\p{P}{0,3}([\p{L}\p{M}]+(?:['’·\p{Join_Control}-][\p{L}\p{M}]+)*)\p{P}{0,4}$/u;
/** The commonest kind, and far quicker to match. */
const BARE_WORD = /^[a-z]+$/;
const ADDRESS = /(?:https?:\/\/|www\.)[!-~]+/g;

/** Stretches from all over a text, since its start is often a menu or a title page. */
export function sampleOf(text: string): string {
  if (text.length <= WINDOWS * WINDOW_LENGTH) return text.replace(ADDRESS, ' ');
  const windows = Array.from({ length: WINDOWS }, (_: unknown, index: number): string => {
    const start = Math.floor(((index + 0.5) * text.length) / WINDOWS - WINDOW_LENGTH / 2);
    return text.slice(start, start + WINDOW_LENGTH);
  });
  return windows.join(' ').replace(ADDRESS, ' ');
}

/** The words of a sample in a script with spaces, in lower case. */
export function proseWords(sample: string): string[] {
  const words: string[] = [];
  for (const token of sample.normalize('NFKC').toLowerCase().split(/\s+/)) {
    const word = BARE_WORD.test(token) ? token : PROSE_WORD.exec(token)?.[1];
    if (word !== undefined) words.push(word);
  }
  return words;
}
