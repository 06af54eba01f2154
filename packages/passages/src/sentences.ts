// Links and code are passed over whole. Thai and Lao set sentences apart with a space alone.
const END =
  /\\.|(`+).+?\1|\[[^[\]]*\]\([^\s)]*\)|(?<stop>[.!?…؟۔।॥։።។\u037e]['"’”»)\]*]*\s+(?=[^\s\p{Ll}])|[。！？]+[」』”’）]*\s*|(?<=[\u0e01-\u0eff]) (?=[\u0e01-\u0eff]))/gu;
/** An initial, a short title such as "Dr", an ordinal, or letters with stops between them. */
const ABBREVIATION =
  /(?:^|[\s(*>])(?:\p{L}|\p{Lu}\p{Ll}{1,2}|Prof|Figs|\d{1,2}\\?|vs|cf|pp|ca|al|approx|bzw|vgl|(?:\p{L}{1,2}\.)+\p{L})$/u;

/** The offsets at which sentences other than the first begin. Where in doubt, there is none. */
export function sentenceStarts(text: string): number[] {
  const starts: number[] = [];
  for (const { index, groups } of text.matchAll(END)) {
    const stop = groups?.stop;
    if (!stop || index + stop.length === text.length) continue;
    if (stop[0] === '.' && ABBREVIATION.test(text.slice(Math.max(0, index - 12), index))) continue;
    starts.push(index + stop.length);
  }
  return starts;
}
