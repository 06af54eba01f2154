// Where a table without ruled columns starts and ends.
import { flatten, splitBefore } from '../arrays.js';
import { CAPTION, isFigure, LABEL, LOWER_CASE_START, SOURCE_NOTE } from '../layout/patterns.js';
import { type Box, boxAround, type Extent, enclose, gapBetween, widthOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { fromLeft, groupByBaseline } from './phrases.js';
import type { Rule } from './rules.js';
import { areTied, findTies } from './ties.js';

/** Lines on one baseline, or on several that are tied. */
export interface Strip extends Box {
  readonly lines: readonly Line[];
  /** The stretches that they cover, each with its first text. */
  readonly phrases: readonly (Extent & { readonly text: string })[];
  /** That of the last line. */
  readonly baseline: number;
  readonly size: number;
}

// In font sizes.
const COLUMN_JUMP = 8;
const PAGE_COLUMN_WIDTH = 12;
const WIDEST_ROW_GAP = 2.6;
const WIDEST_RULED_GAP = 4.5;
const LINE_GAP = 0.6;

/** The rows of a page from the top down. What stands in different columns of the page is in different rows. */
export function findStrips(lines: readonly Line[]): Strip[] {
  const flows = splitBefore(
    lines,
    (line, before, i) =>
      before.baseline - line.baseline >= COLUMN_JUMP * before.size && startsColumn(lines, i),
  );
  return flatten(flows.map(tieRows))
    .map(stripOf)
    .sort((a, b) => a.top - b.top);
}

function tieRows(flow: readonly Line[]): Line[][] {
  const ties = findTies(flow);
  const rows = groupByBaseline(flow);
  if (ties.length === 0) return rows;
  return splitBefore(rows, (row, above) => !areTied(ties, above[0].baseline, row[0].baseline)).map(
    flatten,
  );
}

function stripOf(lines: readonly Line[]): Strip {
  const phrases: (Extent & { text: string })[] = [];
  const sorted = lines.length > 1 ? lines.toSorted(fromLeft) : lines;
  let size = 0;
  for (let i = 0; i < sorted.length; i++) {
    const { left, right, text } = sorted[i];
    const last = phrases.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else phrases.push({ left, right, text });
    // A lone sign may come from another font.
    if (text.length > 1 || i === 0) size = Math.max(size, sorted[i].size);
  }
  const { left, top, right, bottom } = boxAround(lines);
  return {
    left,
    top,
    right,
    bottom,
    lines,
    phrases,
    baseline: lines[lines.length - 1].baseline,
    size,
  };
}

/** A page is drawn column by column, so a long way up leads to the next, if that is wide enough. */
function startsColumn(lines: readonly Line[], start: number): boolean {
  const { baseline, size } = lines[start - 1];
  const box = boxAround([]);
  for (let i = start; i < lines.length && lines[i].baseline <= baseline + size; i++) {
    if (i > start && lines[i - 1].baseline - lines[i].baseline > COLUMN_JUMP * size) break;
    enclose(box, lines[i]);
  }
  return widthOf(box) > PAGE_COLUMN_WIDTH * size;
}

/** Whether a row has a gap that is more than that after an item's label. */
export function isDivided({ phrases }: Strip): boolean {
  return (
    phrases.length > 2 ||
    (phrases.length > 1 && (!LABEL.test(phrases[0].text) || isFigure(phrases[1].text)))
  );
}

/** The rows that belong with the divided row at `seed`: those below that keep to its gaps, and its header. */
export function growRegion(
  rows: readonly Strip[],
  seed: number,
  level: readonly Rule[],
  taken: ReadonlySet<Strip>,
): Strip[] {
  const region = [rows[seed]];
  const box = boxAround(region);
  let model = rows[seed];
  let kept = 1;
  const isRuleAt = (top: number, bottom: number): boolean =>
    level.some((rule) => rule.at > top && rule.at < bottom && spans(rule, box));
  for (let i = seed + 1; i < rows.length; i++) {
    const row = rows[i];
    const last = region[region.length - 1];
    const gap = (row.top - last.bottom) / Math.min(row.size, last.size);
    if (gap > WIDEST_ROW_GAP && !(gap < WIDEST_RULED_GAP && isRuledOff(last, row, level))) break;
    if (
      gapBetween(row, box) > 0 &&
      !level.some(
        (rule) => Math.abs(rule.at - row.top) < 4 * row.size && spans(rule, boxAround([box, row])),
      )
    )
      continue;
    if (
      taken.has(row) ||
      isCaptionOrNote(row) ||
      row.size >
        1.3 *
          Math.min(
            model.size,
            isDivided(row) ? Infinity : model.lines[model.lines.length - 1].size,
          ) ||
      (isDivided(row) && model.size > 1.3 * row.size)
    )
      break;
    if (isDivided(row) || isCrowded(row, model)) {
      if (isDivided(row) && !sharesGap(row, model)) break;
      if (row.phrases.length >= model.phrases.length || (kept < 2 && isDivided(row))) model = row;
      kept = region.push(row);
      enclose(box, row);
      continue;
    }
    const crossed = countCrossed(row, model);
    if (crossed > 0 && (widthOf(row) > 0.7 * widthOf(box) || region.length - kept > 1)) break;
    if (region.length - kept > 2 && row.left < model.phrases[0].right) break;
    const isClose =
      row.top - last.bottom < LINE_GAP * row.size && !isRuleAt(last.baseline, row.top + 1);
    const isWrapped =
      isClose &&
      crossed === 0 &&
      (row.left > model.phrases[0].right || LOWER_CASE_START.test(row.phrases[0].text));
    const isRuledIn = crossed === 0 && isClose && isRuleAt(row.baseline, row.bottom + row.size);
    if (region.push(row) === kept + 1 && isWrapped) kept++;
    else if (isRuledIn) kept = region.length;
  }
  region.length = kept;
  for (let i = seed - 1; i >= 0 && region.length < kept + 4; i--) {
    const row = rows[i];
    const gap = region[0].top - row.bottom;
    if (gap > 1.2 * row.size) break;
    if (gapBetween(row, box) > 0) continue;
    if (
      taken.has(row) ||
      isCaptionOrNote(row) ||
      (isRuleAt(row.baseline, region[0].top + 1) && !isRuleAt(row.top - 2 * row.size, row.top + 1))
    )
      break;
    const isOverColumns = row.left > model.phrases[0].right && row.size < 1.15 * model.size;
    const isRuledIn =
      countCrossed(row, model) === 0 && isRuleAt(row.top - 2 * row.size, row.top + 1);
    const isProse =
      widthOf(row) > PAGE_COLUMN_WIDTH * row.size && LOWER_CASE_START.test(row.phrases[0].text);
    if (!isRuledIn && (!isOverColumns || isProse)) break;
    if (
      !isRuledIn &&
      rows
        .slice(Math.max(0, i - 2), i)
        .some((one) => isCaptionOrNote(one) && row.top - one.bottom < 0.5 * row.size)
    )
      break;
    region.unshift(row);
  }
  return region;
}

/** The widest cell of a column leaves little more than a space, but the next starts just where the model's does. */
function isCrowded({ lines, size }: Strip, { phrases }: Strip): boolean {
  const { runs } = lines[0];
  const starts = runs.filter(({ left }, i) => i > 0 && left - runs[i - 1].right > 0.55 * size);
  // A justified line has more wide gaps.
  return (
    starts.length < phrases.length &&
    starts.some(({ left }) => Math.abs(left - phrases[1].left) < 0.5)
  );
}

/** Roomy rows have one rule between them, where two tables would have one each. */
function isRuledOff(above: Strip, row: Strip, level: readonly Rule[]): boolean {
  const between = level.filter(
    (rule) => rule.at > above.baseline && rule.at < row.baseline && spans(rule, row),
  );
  return (
    between.length === 1 &&
    isDivided(above) &&
    row.phrases.length >= Math.max(3, above.phrases.length)
  );
}

/** Whether a rule runs along nearly all of a stretch. */
export function spans({ from, to }: Rule, extent: Extent): boolean {
  return Math.min(to, extent.right) - Math.max(from, extent.left) > 0.9 * widthOf(extent);
}

export function isCaptionOrNote({ phrases }: Strip): boolean {
  const { text } = phrases[0];
  return CAPTION.test(text) || SOURCE_NOTE.test(text);
}

/** How many of the model's gaps a row's phrases run right across. */
function countCrossed({ phrases }: Strip, model: Strip): number {
  let count = 0;
  for (let i = 1; i < model.phrases.length; i++) {
    const from = model.phrases[i - 1].right + 1;
    const to = model.phrases[i].left;
    if (phrases.some(({ left, right }) => left < from && right > to)) count++;
  }
  return count;
}

function sharesGap(row: Strip, model: Strip): boolean {
  const few = row.phrases.length < model.phrases.length ? row : model;
  return countCrossed(few === row ? model : row, few) * 2 < Math.max(1, few.phrases.length - 1);
}
