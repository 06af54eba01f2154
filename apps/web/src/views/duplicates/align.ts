import { type Change, diffArrays, diffWordsWithSpace } from 'diff';
import type { MarkedText, Span } from '../../text/marks.js';

/** Past this many edits a diff takes seconds, and the two texts are shown as wholly different. */
const BOUND = { maxEditLength: 1000 };

export type Row =
  { kind: 'same'; lines: string[] } | { kind: 'changed'; left: MarkedText; right: MarkedText };

/** Lines up two texts line by line, and marks the words that differ (Myers, 1986). */
export function align(left: string, right: string): Row[] {
  const [ours, theirs] = [linesOf(left), linesOf(right)];
  const changes = diffArrays(ours, theirs, BOUND);
  if (!changes) return [compare(ours, theirs)];
  return changes.flatMap(({ added, removed, value }, i): Row | Row[] => {
    if (removed) return compare(value, changes[i + 1]?.added ? changes[i + 1].value : []);
    if (added) return changes[i - 1]?.removed ? [] : compare([], value);
    return { kind: 'same', lines: value };
  });
}

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

function compare(ours: string[], theirs: string[]): Row {
  const [left, right] = [ours.join('\n'), theirs.join('\n')];
  const changes = diffWordsWithSpace(left, right, BOUND);
  const side = (text: string, own: 'added' | 'removed'): MarkedText => ({
    text,
    highlights: changes ? joined(spansOf(changes, own), text) : [{ start: 0, end: text.length }],
  });
  return { kind: 'changed', left: side(left, 'removed'), right: side(right, 'added') };
}

function spansOf(changes: Change[], own: 'added' | 'removed'): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const change of changes) {
    const end = start + change.value.length;
    if (change[own]) spans.push({ start, end });
    if (!change[own === 'added' ? 'removed' : 'added']) start = end;
  }
  return spans;
}

/** Two texts share the spaces between words that differ, which would leave the marks in pieces. */
function joined(spans: Span[], text: string): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && text.slice(last.end, span.start).trim() === '') last.end = span.end;
    else runs.push({ ...span });
  }
  return runs;
}
