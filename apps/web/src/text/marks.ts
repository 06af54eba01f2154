/** In UTF-16 code units, the end excluded. */
export interface Span {
  start: number;
  end: number;
}

export interface MarkedText {
  text: string;
  highlights: readonly Span[];
}

const MOST_MARKS = 2000;
/** An expression for more could be too large to compile. */
const LONGEST_PASSAGE = 1000;
/** These scripts have no spaces, so a word can start and end anywhere. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]`;
const SPACED_LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{N}\p{M}]`;
const IS_UNSPACED = new RegExp(UNSPACED, 'u');

/** Where the words, `"phrases"` and `prefixes*` of a search stand in a text. */
export function findQuery(text: string, query: string): Span[] {
  const sought = (query.match(/-?"[^"]*"\*?|\S+/g) ?? [])
    .filter((term) => !term.startsWith('-'))
    .flatMap(expressionOf);
  return sought.length === 0 ? [] : spansOf(text, new RegExp(sought.join('|'), 'giu'));
}

/** Where a passage stands in a text, however the two are spaced. */
export function findPassage(text: string, passage: string): Span[] {
  const letters = Array.from(passage.replace(/\s/g, '').slice(0, LONGEST_PASSAGE), (letter) =>
    letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'),
  );
  return letters.length === 0 ? [] : spansOf(text, new RegExp(letters.join('\\s*'), 'gu'));
}

/** The first highlight and about `reach` characters on each side, cut between words. */
export function excerpt({ text, highlights }: MarkedText, reach: number): MarkedText & Span {
  const [first = { start: 0, end: 0 }, second = first] = highlights;
  const last = second.start - first.end < reach ? second : first;
  const before = text.slice(Math.max(0, first.start - reach), first.start);
  const after = text.slice(last.end, last.end + reach);
  const lead = first.start > reach ? before.replace(/^\S{0,20}\s|^\p{Cs}/u, '') : before;
  const tail = last.end + reach < text.length ? after.replace(/\s\S{0,20}$|\p{Cs}$/u, '') : after;
  return cut({ text, highlights }, first.start - lead.length, last.end + tail.length);
}

/** The lines that are not blank, each with its part of the highlights. */
export function paragraphsOf(whole: MarkedText): (MarkedText & Span)[] {
  return Array.from(whole.text.matchAll(/[^\r\n]+/g))
    .filter(([line]) => line.trim() !== '')
    .map(({ index, 0: line }) => cut(whole, index, index + line.length));
}

function cut({ text, highlights }: MarkedText, start: number, end: number): MarkedText & Span {
  const inside = highlights
    .filter((span) => span.end > start && span.start < end)
    .map((span) => ({
      start: Math.max(span.start, start) - start,
      end: Math.min(span.end, end) - start,
    }));
  return { start, end, text: text.slice(start, end), highlights: inside };
}

function expressionOf(term: string): string[] {
  const words = term.match(/[\p{L}\p{N}\p{M}]+/gu);
  if (!words) return [];
  const phrase = words.join(String.raw`[^\p{L}\p{N}]{1,20}`);
  if (IS_UNSPACED.test(phrase)) return [phrase];
  const ending = /\*"?$/.test(term) ? `(?:${SPACED_LETTER})*` : `(?!${SPACED_LETTER})`;
  return [`(?<!${SPACED_LETTER})${phrase}${ending}`];
}

function spansOf(text: string, expression: RegExp): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: found } of text.matchAll(expression)) {
    if (spans.push({ start: index, end: index + found.length }) === MOST_MARKS) break;
  }
  return spans;
}
