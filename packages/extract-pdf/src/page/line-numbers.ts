import { flatten, shareOf } from '../arrays.js';
import { areLevel } from './box.js';
import { type Line, type Style, sliceLine } from './line.js';

const MIN_LINES = 3;
/** Beside the size of the code. */
const SMALL = 0.85;
/** In characters. Shorter code after a number is a name, whose number may matter. */
const STATEMENT = 20;

/** Leaves out the numbers that count the lines of a listing. */
export function withoutLineNumbers(lines: readonly Line[]): readonly Line[] {
  const counts: number[][] = [];
  lines.forEach(({ runs }, i) => {
    const { text, right } = runs[0];
    if (text.length > 4 || !/^\d+$/.test(text)) return;
    const count = counts.at(-1);
    const last = count && lines[count[count.length - 1]].runs[0];
    if (last && Number(text) === Number(last.text) + 1 && Math.abs(right - last.right) < 1)
      count.push(i);
    else counts.push([i]);
  });
  const numbered = new Set(
    flatten(counts.filter((count) => count.length >= MIN_LINES && isOfListing(lines, count))),
  );
  if (numbered.size === 0) return lines;
  return lines.flatMap((line, i) => {
    if (!numbered.has(i)) return line;
    return line.runs.length > 1 ? sliceLine(line, 1) : [];
  });
}

/** Its numbers are small, or are nearly all that is not typewritten. */
function isOfListing(lines: readonly Line[], count: readonly number[]): boolean {
  const { font, size } = lines[count[0]].runs[0].style;
  const starts = count.flatMap((i) => styleBeside(lines[i], lines[i + 1]) ?? []);
  const larger = starts.filter((code) => code.font.isMonospaced && size < SMALL * code.size);
  if (larger.length * 2 > count.length) return true;
  if (font.isMonospaced) return false;
  const numbers = new Set(count.map((i) => lines[i].runs[0]));
  const rest = lines
    .slice(count[0], count[count.length - 1] + 1)
    .flatMap(({ runs }) => runs.filter((run) => !numbers.has(run)));
  const { length } = rest.map(({ text }) => text).join(' ');
  return (
    shareOf(rest, ({ style }) => style.font.isMonospaced) > 0.9 &&
    (starts.length < count.length || length > STATEMENT * (count.length - 1))
  );
}

/** That of the text after a number, which may be a line of its own. */
function styleBeside(line: Line, next: Line | undefined): Style | undefined {
  return (line.runs[1] ?? (next && areLevel(line, next) ? next.runs[0] : undefined))?.style;
}
