import { areLevel } from './box.js';
import { type Line, sliceLine } from './line.js';

const MIN_LINES = 3;
/** Beside the size of the code. */
const SMALL = 0.85;

/** Leaves out the small numbers that count the lines of a listing. */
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
    counts.flatMap((count) => {
      const coded = count.length < MIN_LINES ? [] : count.filter((i) => isBesideCode(lines, i));
      return coded.length * 2 > count.length ? count : [];
    }),
  );
  if (numbered.size === 0) return lines;
  return lines.flatMap((line, i) => {
    if (!numbered.has(i)) return line;
    return line.runs.length > 1 ? sliceLine(line, 1) : [];
  });
}

function isBesideCode(lines: readonly Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  const code = line.runs[1] ?? (next && areLevel(line, next) ? next.runs[0] : undefined);
  return code?.style.font.isMonospaced && line.runs[0].style.size < SMALL * code.style.size;
}
