import { textOutside } from '@weblode/html-tree';
import type { Highlight, Match, Matcher, Scan } from './matcher.js';
import type { ReadPiece } from './read-pieces.js';
import { densest } from './refine.js';

export interface Snippet {
  /** A passage on one line, with `…` where it was cut. */
  snippet: string;
  /** Where the query matches in `snippet`. */
  highlights: Highlight[];
}

const LENGTH = 200;
const LEAD_IN = 50;

/** Cuts out the place where the query's words stand closest, in the main content if it has any. */
export function snippetOf(
  matcher: Matcher,
  weights: readonly number[],
  { text, language, boilerplate }: ReadPiece,
  scan: Scan,
): Snippet {
  const counted = ({ matches }: Scan): Match[] => matches.filter(({ counts }) => counts);
  let matches = counted(scan);
  if (matches.length === 0 && boilerplate.length > 0)
    matches = counted(matcher.scan(text, language));
  const main = boilerplate.find(([from, to]) => from <= 0 && to > 0 && to < text.length)?.[1] ?? 0;
  const at = matches.length > 0 ? densest(matches, weights).start : main;
  // It stays within the run of main content that it starts in.
  const from = Math.max(0, boilerplate.findLast(([, end]) => end <= at)?.[1] ?? 0);
  const isInMain = !boilerplate.some(([start, end]) => start <= at && at < end);
  const near = [Math.max(from, at - 4 * LEAD_IN), at + 4 * LENGTH];
  const skipped = boilerplate.filter(([start]) => isInMain && start > at && start < near[1]);
  const after = textOutside(
    text.slice(at, near[1]),
    skipped.map(([start, end]) => [start - at, end - at]),
  );
  const before = oneLine(text.slice(near[0], at)).trimStart();
  const snippet = cutAround(before + oneLine(after).trimEnd(), before.length);
  return { snippet, highlights: matcher.highlights(snippet, language) };
}

/** Widths are folded, but punctuation is shown as written: a Chinese comma is not a Latin one. */
function oneLine(text: string): string {
  return text
    .replace(/[^…！（），：；？ำຳ]+/g, (run) => run.normalize('NFKC'))
    .replace(/\s{2,}|[^\S ]/g, ' ');
}

function cutAround(line: string, at: number): string {
  const start = at <= LEAD_IN ? 0 : breakNear(line, at - LEAD_IN);
  const end = start + LENGTH >= line.length ? line.length : breakNear(line, start + LENGTH);
  return `${start > 0 ? '…' : ''}${line.slice(start, end).trim()}${end < line.length ? '…' : ''}`;
}

/** The space just before `at` if there is one, and never the middle of a surrogate pair. */
function breakNear(line: string, at: number): number {
  const space = line.lastIndexOf(' ', at);
  if (space > Math.max(0, at - 20)) return space;
  return /[\udc00-\udfff]/.test(line[at]) ? at - 1 : at;
}
