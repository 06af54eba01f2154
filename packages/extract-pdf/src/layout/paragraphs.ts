import { flatten, groupBy, splitBefore } from '../arrays.js';
import { gapBetween } from '../page/box.js';
import { type Line, scriptOf, wouldFit } from '../page/line.js';
import { type Block, blockOf } from './block.js';
import { separateColumns } from './columns.js';
import { findHangingEntries } from './hanging.js';
import { hasBadge } from './lists.js';
import { inReadingOrder } from './order.js';
import { BULLET, CONTENTS_ENTRY, LABEL, LOWER_CASE_START, SENTENCE_END } from './patterns.js';
import { isSetIn, roundSize, type Typography } from './typography.js';

// In font sizes.
const INDENT = 0.8;
const EXTRA_LEADING = 0.25;
const SINGLE_SPACING = 1.2;
const LOOSE_SPACING = 1.5;
const WIDEST_SPACING = 2.6;
const SIZE_TOLERANCE = 0.08;

/** The paragraphs, code and tables that lines without tags make, in reading order. */
export function toBlocks(
  lines: readonly Line[],
  tables: ReadonlyMap<Line, Block>,
  typography: Typography,
): readonly Block[] {
  const stretches: Line[][] = [[]];
  const between = new Set<Block>();
  lines.forEach((line) => {
    const table = tables.get(line);
    if (!table) stretches[stretches.length - 1].push(line);
    else if (between.size < between.add(table).size) stretches.push([]);
  });
  const rows = stretches.map(separateColumns);
  const steps = rows.map((part) =>
    part.map((line, i) => (i > 0 ? spacingOf(part[i - 1], line) : 0)),
  );
  const spacings = usualSpacings(flatten(rows), flatten(steps));
  const following = [...between];
  const blocks = rows.map((part, i) =>
    groupParagraphs(part, steps[i], spacings, typography).concat(following.slice(i, i + 1)),
  );
  return inReadingOrder(flatten(blocks));
}

/** `steps` has each line's distance from the one before. */
function groupParagraphs(
  lines: readonly Line[],
  steps: readonly number[],
  spacings: ReadonlyMap<number, number>,
  typography: Typography,
): Block[] {
  const groups: Line[][] = [];
  const entries = findEntries(lines, steps);
  lines.forEach((line, i) => {
    const group = groups[groups.length - 1];
    const isParted =
      steps[i] === 0 ||
      steps[i] > (spacings.get(roundSize(line.size)) ?? SINGLE_SPACING) + EXTRA_LEADING;
    const startsEntry = entries.get(line);
    const starts =
      isParted ||
      (startsEntry && !isCodeLine(line)) ||
      (!plainlyRunsOn(lines[i - 1], line) &&
        startsParagraph(group, line, lines[i + 1], startsEntry));
    if (starts) groups.push([line]);
    else group.push(line);
  });
  const blocks: Block[] = [];
  groups.forEach((group) => {
    const isCode =
      !BULLET.test(group[0].text) &&
      group.every((line) => typography.isCode(line.font) && isCodeLine(line));
    const above = blocks.at(-1);
    const step = above ? (group[0].top - above.bottom) / group[0].size : 0;
    if (isCode && above?.name === 'pre' && step > -1 && step < 3)
      blocks[blocks.length - 1] = blockOf('pre', [...above.parts[0], ...group]);
    else blocks.push(blockOf(isCode ? 'pre' : 'p', group));
  });
  return blocks;
}

/** For the lines that hanging indents tell about, whether each starts a paragraph. */
function findEntries(lines: readonly Line[], steps: readonly number[]): Map<Line, boolean> {
  const entries = new Map<Line, boolean>();
  for (const stretch of splitBefore(lines, (_line, _last, i) => steps[i] === 0)) {
    if (stretch.length > 3) findHangingEntries(stretch, entries);
  }
  return entries;
}

/** A comment or a name to fill in may be in another font. */
function isCodeLine(line: Line): boolean {
  return (
    line.runs[0].style.font.isMonospaced &&
    (isSetIn(line, (font) => font.isMonospaced || font.isItalic) || line.text.includes('#'))
  );
}

/** Most lines start with a small word of the same sentence. */
function plainlyRunsOn(last: Line, line: Line): boolean {
  const isPlain = last.font === line.font && Math.abs(line.left - last.left) < 1 && line.isUniform;
  return isPlain && /^[a-z]{2,} /.test(line.text) && !/\d$/.test(last.text);
}

/** For a line that is no further from the group than usual. */
function startsParagraph(
  group: readonly Line[],
  line: Line,
  next: Line | undefined,
  startsEntry: boolean | undefined,
): boolean {
  const first = group[0];
  const last = group[group.length - 1];
  const margin = INDENT * line.size;
  const isCentred = Math.abs(line.left + line.right - last.left - last.right) < margin;
  if (BULLET.test(line.text) || hasBadge(line) || CONTENTS_ENTRY.test(last.text)) return true;
  const edge = Math.max(first.right, line.right, next && spacingOf(line, next) ? next.right : 0);
  const isEnded =
    wouldFit(line, edge - last.right - margin) || group.every(({ text }) => !/\p{L}/u.test(text));
  const isItem = LABEL.test(first.runs[0].text) && first.runs.length > 1;
  if (LABEL.test(line.runs[0].text) && line.runs[1]?.isSpaced) {
    if (isEnded || /[:;]$/.test(last.text) || (isItem && line.left < first.left + margin))
      return true;
  }
  if (
    scriptOf(line.runs[0].style, line) === 'sup' &&
    (isEnded || SENTENCE_END.test(last.text) || scriptOf(first.runs[0].style, first))
  )
    return true;
  if (
    changesFont(last, line) &&
    (isEnded ||
      (SENTENCE_END.test(last.text) && !LOWER_CASE_START.test(line.text) && line.font.isBold))
  )
    return true;
  if (CONTENTS_ENTRY.test(line.text) && /\d$/.test(last.text)) return true;
  if (last.font.isMonospaced !== line.font.isMonospaced) {
    if (
      isCodeLine(line)
        ? SENTENCE_END.test(last.text) &&
          (isEnded || !last.runs[last.runs.length - 1].style.font.isMonospaced)
        : (group.length > 1 || line.font.isBold) &&
          group.every(isCodeLine) &&
          !line.runs[0].style.font.isMonospaced
    )
      return true;
  }
  const runsOn = !isEnded && LOWER_CASE_START.test(line.text) && !SENTENCE_END.test(last.text);
  if (startsEntry === false || (runsOn && line.left > last.left && !isCodeLine(line))) return false;
  if (isItem && Math.abs(line.left - first.runs[1].left) < margin) return false;
  if (isItem && line.left < last.left - margin / 2 && (isEnded || group.length > 1)) return true;
  // A hanging indent follows a full line, and the lines after it keep to it.
  const isFirstOnly = next !== undefined && line.left - next.left > margin;
  const followsEnding =
    line.right - last.right > margin || (isFirstOnly && SENTENCE_END.test(last.text));
  const endsHanging =
    group.length > 1 &&
    last.left - line.left > margin &&
    Math.abs(line.left - first.left) < 1 &&
    SENTENCE_END.test(last.text);
  return !isCentred && ((line.left - last.left > margin && followsEnding) || endsHanging);
}

/** Whether one of the lines is wholly in a font that the other neither starts nor is mostly in. */
function changesFont(last: Line, line: Line): boolean {
  if (last.font === line.font) return false;
  return (
    (isSetIn(last, (font) => font === last.font) && line.runs[0].style.font !== last.font) ||
    (isSetIn(line, (font) => font === line.font) &&
      last.runs[last.runs.length - 1].style.font !== line.font)
  );
}

/** The distance from one line down to the next, in font sizes; 0 if it does not follow on. */
function spacingOf(last: Line, line: Line): number {
  const tolerance =
    last.font.isMonospaced === line.font.isMonospaced ? SIZE_TOLERANCE : 3 * SIZE_TOLERANCE;
  // Small capitals or an address may fill most of a line in the middle of a sentence.
  const isAlike =
    last.turn === line.turn &&
    (Math.abs(last.size - line.size) <= tolerance * line.size ||
      (LOWER_CASE_START.test(line.text) &&
        last.runs[last.runs.length - 1].style.size === line.runs[0].style.size &&
        Math.abs(last.size - line.size) <= 3 * SIZE_TOLERANCE * line.size));
  const step = (line.baseline - last.baseline) / Math.max(line.size, last.size);
  return isAlike && step > 0 && step < WIDEST_SPACING && gapBetween(last, line) < 0 ? step : 0;
}

/** How far apart the lines of a paragraph are, for each size of text. */
function usualSpacings(lines: readonly Line[], steps: readonly number[]): Map<number, number> {
  const following = [...steps.keys()]
    .filter((i) => steps[i] > 0)
    .sort((a, b) => steps[a] - steps[b]);
  const spacings = new Map<number, number>();
  groupBy(following, (i) => roundSize(lines[i].size)).forEach((all, size) => {
    // A line that starts in lower case surely follows on, however the rest of the page is set.
    const sure = all.filter(
      (i) => LOWER_CASE_START.test(lines[i].text) && !lines[i].font.isMonospaced,
    );
    // Failing those, the lower quartile: on a page of short paragraphs most steps are between them.
    const usual = steps[sure.length > 2 ? sure[sure.length >> 1] : all[all.length >> 2]];
    spacings.set(
      size,
      Math.max(SINGLE_SPACING, all.length > 2 ? usual : Math.min(usual, LOOSE_SPACING)),
    );
  });
  return spacings;
}
