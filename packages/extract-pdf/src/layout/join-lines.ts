import type { Output } from '@weblode/extract-core';
import { type Box, boxAround, type Line, RIGHT_TO_LEFT, type Run, textOf } from './line.js';

const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** In font sizes: the room to spare that shows a line was ended on purpose. */
const SPARE_ROOM = 3;

/** The words that a page spells with a hyphen in the middle of a line, in lower case. */
export function findCompounds(lines: readonly Line[]): Set<string> {
  const words = lines
    .map(textOf)
    .filter((text) => text.includes('-'))
    .flatMap((text) => text.split(/[^\p{L}-]+/u));
  return new Set(words.filter((word) => word.includes('-')).map((word) => word.toLowerCase()));
}

/** Writes lines as running text: a word split at a line's end is mended, and a wrap is a space. */
export function writeLines(
  lines: readonly Line[],
  compounds: ReadonlySet<string>,
  output: Output,
): void {
  const box = boxAround(lines);
  let runs: Run[] = [];
  lines.forEach((line, i) => {
    for (const { text, href } of line.runs) extend(runs, text, href);
    const next = lines[i + 1];
    const last = runs[runs.length - 1];
    const joint = next ? jointOf(line, next, box, compounds) : 'end';
    if (joint === 'mend') last.text = last.text.slice(0, -1);
    if (joint === 'space') extend(runs, ' ', last.href === next.runs[0].href ? last.href : null);
    if (joint !== 'break' && joint !== 'end') return;
    writeRuns(runs, output);
    if (joint === 'break') output.element('br');
    runs = [];
  });
}

function jointOf(
  line: Line,
  next: Line,
  box: Box,
  compounds: ReadonlySet<string>,
): 'mend' | 'tight' | 'space' | 'break' {
  const before = textOf(line);
  const after = textOf(next);
  const lastWord = before.slice(before.lastIndexOf(' ') + 1);
  if (lastWord.endsWith('\u00ad')) return 'mend';
  if (/[\p{L}\d][-\u2010]$/u.test(lastWord))
    return isOneWord(lastWord, after, compounds) ? 'mend' : 'tight';
  const isUnspaced = UNSPACED.test(before.slice(-1)) && UNSPACED.test(after[0]);
  const wordWidth = isUnspaced
    ? 0
    : ((next.right - next.left) * after.split(' ', 1)[0].length) / after.length;
  const room = RIGHT_TO_LEFT.test(before) ? line.left - box.left : box.right - line.right;
  if (room > wordWidth + SPARE_ROOM * line.size) return 'break';
  return isUnspaced ? 'tight' : 'space';
}

function isOneWord(start: string, after: string, compounds: ReadonlySet<string>): boolean {
  const head = /^\P{L}*(\p{L}+)[-\u2010]$/u.exec(start)?.[1];
  const tail = /^\p{L}+/u.exec(after)?.[0];
  if (!head || !tail || compounds.has(`${head}-${tail}`.toLowerCase())) return false;
  // A change of case, as in "non-European" or "EU-wide", shows two words.
  return /\p{Lu}$/u.test(head) === /^\p{Lu}/u.test(tail);
}

function extend(runs: Run[], text: string, href: string | null): void {
  const last = runs.at(-1);
  if (last?.href === href) last.text += text;
  else runs.push({ text, href });
}

function writeRuns(runs: readonly Run[], output: Output): void {
  for (const { text, href } of runs) {
    const shown = text.replaceAll('\u00ad', '-');
    if (href) output.element('a', shown, { href });
    else output.text(shown);
  }
}
