import { type Box, boxAround, gapBetween, type Line, textOf } from './line.js';

export interface Paragraph extends Box {
  readonly lines: readonly Line[];
}

// In font sizes.
const INDENT = 0.8;
const EXTRA_LEADING = 0.25;
const SINGLE_SPACING = 1.2;
const WIDEST_SPACING = 2.6;
const SIZE_TOLERANCE = 0.08;

const BULLET = /^[•◦▪■●○‣\uf0a7\uf0b7]/;

/** Cuts lines into paragraphs where spacing, size or indentation changes. */
export function groupParagraphs(lines: readonly Line[]): Paragraph[] {
  const spacing = usualSpacing(lines);
  const groups: Line[][] = [];
  lines.forEach((line, i) => {
    if (i === 0 || startsParagraph(lines[i - 1], line, lines[i + 1], spacing)) groups.push([line]);
    else groups[groups.length - 1].push(line);
  });
  return groups.map((group) => ({ ...boxAround(group), lines: group }));
}

function startsParagraph(last: Line, line: Line, next: Line | undefined, spacing: number): boolean {
  const step = spacingOf(last, line);
  if (step === null || step > spacing + EXTRA_LEADING || BULLET.test(line.runs[0].text))
    return true;
  const margin = INDENT * line.size;
  const isIndented = line.left - last.left > margin;
  const isCentred = Math.abs(line.left + line.right - last.left - last.right) < margin;
  // A hanging indent follows a full line, and the lines after it keep to it.
  const isFirstOnly = next !== undefined && line.left - next.left > margin;
  const followsEnding =
    line.right - last.right > margin || (isFirstOnly && /[.!?:"”。]$/.test(textOf(last)));
  return isIndented && !isCentred && followsEnding;
}

/** The distance from one line down to the next, in font sizes; null if it does not follow on. */
function spacingOf(last: Line, line: Line): number | null {
  const isAlike =
    last.turn === line.turn && Math.abs(last.size - line.size) <= SIZE_TOLERANCE * line.size;
  const step = (line.bottom - last.bottom) / line.size;
  return isAlike && step > 0 && step < WIDEST_SPACING && gapBetween(last, line) < 0 ? step : null;
}

/** The lower quartile, since on a page of short paragraphs most steps are between them. */
function usualSpacing(lines: readonly Line[]): number {
  const steps = lines.slice(1).flatMap((line, i) => spacingOf(lines[i], line) ?? []);
  return Math.max(SINGLE_SPACING, steps.sort((a, b) => a - b)[steps.length >> 2] ?? 0);
}
