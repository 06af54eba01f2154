// Where a table without ruled columns starts and ends.
import { CAPTION, isFigure, LABEL, LOWER_CASE_START, SOURCE_NOTE } from '../layout/patterns.js';
import { type Box, boxAround, type Extent, enclose, gapBetween, widthOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { groupByBaseline } from './phrases.js';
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
const LINE_GAP = 0.6;

/** The rows of a page from the top down. What stands in different columns of the page is in different rows. */
export function findStrips(lines: readonly Line[]): Strip[] {
  const flows: Line[][] = [[]];
  lines.forEach((line, i) => {
    if (i > 0 && startsColumn(lines, i)) flows.push([]);
    flows[flows.length - 1].push(line);
  });
  return flows
    .flatMap(tieRows)
    .map(stripOf)
    .sort((a, b) => a.top - b.top);
}

function tieRows(flow: readonly Line[]): Line[][] {
  const ties = findTies(flow);
  const tied: Line[][] = [];
  groupByBaseline(flow).forEach((row, i, rows) => {
    if (i > 0 && areTied(ties, rows[i - 1][0].baseline, row[0].baseline))
      tied[tied.length - 1].push(...row);
    else tied.push([...row]);
  });
  return tied;
}

function stripOf(lines: readonly Line[]): Strip {
  const phrases: (Extent & { text: string })[] = [];
  let size = 0;
  for (const line of lines.length > 1 ? [...lines].sort((a, b) => a.left - b.left) : lines) {
    const last = phrases.at(-1);
    if (last && line.left < last.right) last.right = Math.max(last.right, line.right);
    else phrases.push({ left: line.left, right: line.right, text: line.text });
    size = Math.max(size, line.size);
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
  if (baseline - lines[start].baseline < COLUMN_JUMP * size) return false;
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
    phrases.length > (LABEL.test(phrases[0].text) && !isFigure(phrases[1]?.text ?? '') ? 2 : 1)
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
    if (row.top - last.bottom > WIDEST_ROW_GAP * Math.min(row.size, last.size)) break;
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
    if (isDivided(row)) {
      if (!sharesGap(row, model)) break;
      if (row.phrases.length >= model.phrases.length || kept < 2) model = row;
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

/** Whether a rule runs along nearly all of a stretch. */
export function spans({ from, to }: Rule, extent: Extent): boolean {
  return Math.min(to, extent.right) - Math.max(from, extent.left) > 0.9 * widthOf(extent);
}

function isCaptionOrNote({ phrases: [{ text }] }: Strip): boolean {
  return CAPTION.test(text) || SOURCE_NOTE.test(text);
}

function gapsOf({ phrases }: Strip): Extent[] {
  return phrases.slice(1).map(({ left }, i) => ({ left: phrases[i].right, right: left }));
}

/** How many of the model's gaps a row's phrases run right across. */
function countCrossed({ phrases }: Strip, model: Strip): number {
  return gapsOf(model).filter((gap) =>
    phrases.some(({ left, right }) => left < gap.left + 1 && right > gap.right),
  ).length;
}

function sharesGap(row: Strip, model: Strip): boolean {
  const [few, many] = row.phrases.length < model.phrases.length ? [row, model] : [model, row];
  return countCrossed(many, few) * 2 < few.phrases.length - 1 || countCrossed(many, few) === 0;
}
