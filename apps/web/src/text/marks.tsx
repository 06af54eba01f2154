import type { ReactNode } from 'react';

/** In UTF-16 code units, the end excluded. */
export interface Span {
  start: number;
  end: number;
}

export interface MarkedText {
  text: string;
  highlights: readonly Span[];
}

/** A noncharacter, which Unicode sets aside for such uses. */
const EDGE = '\ufdd0';
const MOST_MARKS = 2000;
/** An expression for more could be too large to compile. */
const LONGEST_PASSAGE = 1000;

/** Where a passage stands in a text, however the two are spaced, or failing that, punctuated. */
export function findPassage(text: string, passage: string): Span[] {
  const find = (ignored: string): Span[] => {
    const kept = passage.replace(new RegExp(ignored, 'gu'), '').slice(0, LONGEST_PASSAGE);
    const letters = Array.from(kept, (letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'));
    return kept === '' ? [] : spansOf(text, new RegExp(letters.join(`${ignored}*`), 'gu'));
  };
  const exact = find('\\s');
  return exact.length > 0 ? exact : find('[\\s\\p{P}\\p{S}]');
}

/** The span that follows one of the landmarks most closely, or else the first. */
export function nextAfter(landmarks: readonly Span[], spans: readonly Span[]): Span | undefined {
  const gaps = spans.map(
    ({ start }) => start - (landmarks.findLast((it) => it.start <= start)?.start ?? -Infinity),
  );
  return spans[gaps.indexOf(Math.min(...gaps))];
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

/** Changes a text, and keeps its highlights on the same words. */
export function rewritten(
  { text, highlights }: MarkedText,
  change: (text: string) => string,
): MarkedText {
  const cuts = [0, ...highlights.flatMap(({ start, end }) => [start, end]), text.length];
  const pieces = cuts.slice(1).map((end, i) => text.slice(cuts[i], end).replaceAll(EDGE, ''));
  const spans: Span[] = [];
  let changed = '';
  for (const [place, piece] of change(pieces.join(EDGE)).split(EDGE).entries()) {
    if (place % 2 === 1) spans.push({ start: changed.length, end: changed.length + piece.length });
    changed += piece;
  }
  return { text: changed, highlights: spans };
}

/** A stretch of a text, with its part of the highlights. */
export function cut(
  { text, highlights }: MarkedText,
  start: number,
  end: number,
): MarkedText & Span {
  const inside = highlights
    .filter((span) => span.end > start && span.start < end)
    .map((span) => ({
      start: Math.max(span.start, start) - start,
      end: Math.min(span.end, end) - start,
    }));
  return { start, end, text: text.slice(start, end), highlights: inside };
}

function spansOf(text: string, expression: RegExp): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: found } of text.matchAll(expression)) {
    if (spans.push({ start: index, end: index + found.length }) === MOST_MARKS) break;
  }
  return spans;
}

export function Marked({ text, highlights }: MarkedText): ReactNode {
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const { start, end } of highlights) {
    const from = Math.max(start, done);
    if (from >= Math.min(end, text.length)) continue;
    pieces.push(text.slice(done, from), <mark key={from}>{text.slice(from, end)}</mark>);
    done = end;
  }
  return [...pieces, text.slice(done)];
}
