import {
  familiesOf,
  gainOf,
  isNoise,
  type Row,
  remarksOn,
  shareOf,
  type Totals,
} from '@weblode/reports';
import { bold, cyan, dim, green, red } from '../../terminal/style.js';
import { bar, formatCount, printable, unescaped } from '../../terminal/text.js';
import { pad, screenWidth, truncate, widthOf } from '../../terminal/width.js';
import { markedLine } from './marked.js';

const BAR_WIDTH = 10;
const MOST_PATTERN_WIDTH = 44;
const MOST_SOURCE_WIDTH = 32;

/** A line of figures for each unfolded row, with its example and its folded rows below it. */
export function patternTable(
  rows: readonly Row[],
  totals: Totals,
  width = screenWidth(),
): string[] {
  const families = familiesOf(rows);
  const widest = (cell: (row: Row) => string): number =>
    families.reduce((most, { row }) => Math.max(most, widthOf(cell(row))), 0);
  const rankWidth = String(families.length).length;
  const indent = ' '.repeat(rankWidth + 2);
  const sides = [
    sideColumn('positive', totals.positives, green),
    sideColumn('negative', totals.negatives, red),
  ];
  const figuresWidth = widthOf(`  ${sides[0].heading}  ${sides[1].heading}  0.000 ?`);
  const room = Math.min(MOST_PATTERN_WIDTH, width - indent.length - figuresWidth);
  const titleOf = (row: Row): string => {
    const pattern = bold(printable(row.pattern));
    const full = row.context ? pattern + dim(` (${row.context})`) : pattern;
    return widthOf(full) <= room ? full : pattern;
  };
  const patternWidth = Math.max('pattern'.length, Math.min(widest(titleOf), room));

  const heading = [
    indent + pad('pattern', patternWidth),
    ...sides.map((side) => side.heading),
    ' gain',
  ];
  const blocks = families.flatMap(({ row, folded }, i) => {
    const lead = `${pad(String(i + 1), rankWidth, 'right')}  `;
    const figures = [
      sides[0].cell(row.positives),
      sides[1].cell(row.negatives),
      gainOf(row.score) + (isNoise(row) ? ' ?' : ''),
    ].join('  ');
    // People copy patterns, so a long one is never cut: its figures move down a line.
    const top =
      widthOf(titleOf(row)) > patternWidth
        ? [lead + titleOf(row), `${indent}${pad('', patternWidth)}  ${figures}`]
        : [`${lead}${pad(titleOf(row), patternWidth)}  ${figures}`];
    const details = detailsOf(row, folded, width - indent.length - 2);
    if (row.context && widthOf(titleOf(row)) === widthOf(row.pattern))
      details.unshift(dim(`usually: ${row.context}`));
    return [...top, ...details.map((line) => `${indent}  ${line}`)];
  });
  return [bold(heading.join('  ')), ...blocks];
}

function sideColumn(
  name: string,
  total: number,
  colour: (text: string) => string,
): { heading: string; cell(count: number): string } {
  const countWidth = formatCount(total).length;
  return {
    heading: pad(`${formatCount(total)} ${name}`, BAR_WIDTH + countWidth + 6),
    cell: (count) =>
      [
        colour(bar(count / total, BAR_WIDTH)),
        pad(formatCount(count), countWidth, 'right'),
        dim(pad(shareOf(count, total), 4, 'right')),
      ].join(' '),
  };
}

function detailsOf(row: Row, folded: Row[], width: number): string[] {
  const lines = remarksOn(row).map(dim);
  if (row.example) {
    const source = shortId(row.example.id);
    lines.unshift(`${markedLine(row.example, width - widthOf(source) - 2)}  ${cyan(source)}`);
  }
  if (folded.length > 0) lines.push(dim(listFolded(folded, width)));
  return lines;
}

/** The last part of a URL or path that says anything. `--json` has the whole id. */
function shortId(id: string): string {
  const [tail] = /[^/\\]+[/\\](?:index\.\w+)?$|[^/\\]+$/.exec(id.slice(-200)) ?? [id];
  return truncate(printable(unescaped(tail)), MOST_SOURCE_WIDTH);
}

function listFolded(folded: Row[], width: number): string {
  const patterns = folded.map(({ pattern }) => printable(pattern));
  const listing = (count: number): string => {
    const rest = patterns.length - count;
    return `also ${patterns.slice(0, count).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
  };
  let count = 1;
  while (count < patterns.length && widthOf(listing(count + 1)) <= width) count++;
  return listing(count);
}
