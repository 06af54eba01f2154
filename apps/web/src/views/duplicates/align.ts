import { diffArrays } from 'diff';
import type { MarkedText, Span } from '../../text/marks.js';

/** Past this many edits a diff takes seconds. */
const BOUND = { maxEditLength: 1000 };
/** These scripts have no spaces, so a line can end after any character. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|[^\s${UNSPACED}]+`, 'gu');

export type Side = 'left' | 'right';

type Row =
  { kind: 'same'; lines: string[] } | { kind: 'changed'; left: MarkedText; right: MarkedText };

interface Word extends Span {
  text: string;
  startsLine: boolean;
}

/** Words that stand in both texts, or in one alone. */
interface Stretch {
  left: Word[];
  right: Word[];
  isCommon: boolean;
}

/** Lines up two texts word by word, wherever their lines end, and marks what differs (Myers, 1986). */
export function align(left: string, right: string): Row[] {
  const [ours, theirs] = [wordsOf(left), wordsOf(right)];
  const rows: Row[] = [];
  let open: Stretch[] = [];
  const close = (): void => {
    const sides = { left: sideOf(open, 'left', left), right: sideOf(open, 'right', right) };
    if (open.length > 0) rows.push({ kind: 'changed', ...sides });
    open = [];
  };
  let [doneLeft, doneRight] = [0, 0];
  for (const stretch of compare(ours, theirs)) {
    doneLeft += stretch.left.length;
    doneRight += stretch.right.length;
    if (!stretch.isCommon) {
      open.push(stretch);
      continue;
    }
    // Whole lines that are common make a row, and the ends of lines go with the changes beside them.
    const { length } = stretch.left;
    const cuts = stretch.left.flatMap(({ startsLine }, i) =>
      startsLine && (i > 0 || stretch.right[0].startsLine) ? i : [],
    );
    if ([ours[doneLeft], theirs[doneRight]].every((next) => next?.startsLine ?? true))
      cuts.push(length);
    const [first = length, last = length] = [cuts[0], cuts.at(-1)];
    const part = (from: number, to: number): Stretch[] => {
      const [left, right] = [stretch.left.slice(from, to), stretch.right.slice(from, to)];
      return from < to ? [{ left, right, isCommon: true }] : [];
    };
    open.push(...part(0, first));
    if (cuts.length === 0) continue;
    close();
    const common = sideOf(part(first, last), 'left', left).text;
    if (first < last) rows.push({ kind: 'same', lines: common.split(/\s*\n\s*/) });
    open = part(last, length);
  }
  close();
  return rows;
}

function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ index: start, 0: word }) => {
    const startsLine = end === 0 || text.slice(end, start).includes('\n');
    end = start + word.length;
    return { text: word, start, end, startsLine };
  });
}

/** Texts with many changes are first lined up by their common lines. */
function compare(ours: Word[], theirs: Word[]): Stretch[] {
  const byWord = (left: Word[], right: Word[]) =>
    diff(left, right, (words) => words.map((word) => [word]));
  const refined = (it: Stretch): Stretch | Stretch[] =>
    (!it.isCommon && byWord(it.left, it.right)) || it;
  const stretches = byWord(ours, theirs) ?? diff(ours, theirs, linesOf)?.flatMap(refined);
  return joined(stretches ?? [{ left: ours, right: theirs, isCommon: false }]);
}

function linesOf(words: Word[]): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    if (word.startsLine) lines.push([]);
    lines[lines.length - 1].push(word);
  }
  return lines;
}

function diff(
  ours: Word[],
  theirs: Word[],
  unitsOf: (words: Word[]) => Word[][],
): Stretch[] | null {
  const units = [unitsOf(ours), unitsOf(theirs)];
  const [a, b] = units.map((side) => side.map((unit) => unit.map(({ text }) => text).join(' ')));
  let [i, j] = [0, 0];
  const stretches = diffArrays(a, b, BOUND)?.map(({ added, removed, count }) => {
    const left = added ? [] : units[0].slice(i, i + count).flat();
    const right = removed ? [] : units[1].slice(j, j + count).flat();
    if (!added) i += count;
    if (!removed) j += count;
    return { left, right, isCommon: !added && !removed };
  });
  return stretches ? joined(stretches) : null;
}

/** Makes one of each run of stretches of a kind. */
function joined(stretches: Stretch[]): Stretch[] {
  const runs: Stretch[] = [];
  for (const { left, right, isCommon } of stretches) {
    const last = runs.at(-1)?.isCommon === isCommon ? runs.pop() : undefined;
    runs.push({
      left: last?.left.concat(left) ?? left,
      right: last?.right.concat(right) ?? right,
      isCommon,
    });
  }
  return runs;
}

function sideOf(stretches: Stretch[], side: Side, text: string): MarkedText {
  const filled = stretches.filter((stretch) => stretch[side].length > 0);
  const spans = filled.map(({ [side]: words, isCommon }) => ({
    start: words[0].start,
    end: words[words.length - 1].end,
    isCommon,
  }));
  const from = spans[0]?.start ?? 0;
  return {
    text: text.slice(from, spans.at(-1)?.end ?? 0),
    highlights: spans
      .filter(({ isCommon }) => !isCommon)
      .map(({ start, end }) => ({ start: start - from, end: end - from })),
  };
}
