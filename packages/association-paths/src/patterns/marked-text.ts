import { wordSpans } from '@weblode/text';
import { findMatch, type Pattern } from '@weblode/word-patterns';

/** UTF-16 offsets; `end` is the first after the range. */
export interface Highlight {
  readonly start: number;
  readonly end: number;
}

export interface MarkedText {
  /** With each run of white space as one space. */
  readonly text: string;
  /** Where in `text` each phrase of the leftmost match is. */
  readonly highlights: Highlight[];
}

/** Marks the phrases of a pattern in a text that it is known to match. */
export function markMatch(source: string, { phrases }: Pattern, gap: number): MarkedText {
  const text = source.replace(/\s+/g, ' ').trim();
  const spans = wordSpans(text);
  const starts = findMatch(
    spans.map(({ word }) => word),
    phrases,
    { gap },
  );
  const highlights = (starts ?? []).map((first, i) => ({
    start: spans[first].start,
    end: spans[first + phrases[i].length - 1].end,
  }));
  return { text, highlights };
}

/** Keeps about `margin` characters on either side of the match, and shows a cut by `…`. */
export function excerptOf({ text, highlights }: MarkedText, margin: number): MarkedText {
  const first = highlights[0]?.start ?? 0;
  const last = highlights.at(-1)?.end ?? 0;
  const before = Array.from(text.slice(Math.max(0, first - 2 * margin - 2), first));
  const after = Array.from(text.slice(last, last + 2 * margin + 2));
  // The second alternative of each expression serves scripts without spaces.
  const [lead, trail] = [before.slice(-margin).join(''), after.slice(0, margin).join('')];
  const head = before.length > margin ? lead.replace(/^\S{0,20} |^/, '…') : lead;
  const tail = after.length > margin ? trail.replace(/ \S{0,20}$|$/, '…') : trail;
  const shift = head.length - first;
  return {
    text: head + text.slice(first, last) + tail,
    highlights: highlights.map(({ start, end }) => ({ start: start + shift, end: end + shift })),
  };
}
