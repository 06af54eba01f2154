import type { Example } from '@weblode/corpus/mining';
import {
  familiesOf,
  gainOf,
  isNoise,
  piecesOf,
  type Row,
  remarksOn,
  shareOf,
  type Totals,
} from '@weblode/reports';
import {
  bar,
  bold,
  cyan,
  dim,
  formatCount,
  green,
  mark,
  pad,
  printable,
  red,
  screenWidth,
  truncate,
  unescaped,
  widthOf,
} from './text.js';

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

type Marked = Pick<Example, 'text' | 'highlights'>;

/** One line of about `width` columns. Only what is around the match is ever cut. */
export function markedLine(marked: Marked, width = Infinity): string {
  const pieces = piecesOf(marked).map(printable);
  const [before, after] = [pieces[0], pieces.slice(1).at(-1) ?? ''];
  const match = pieces
    .slice(1, -1)
    .map((piece, i) => (i % 2 === 0 ? mark(piece) : piece))
    .join('');
  const room = Math.max(2, width - widthOf(match));
  const head = keepEnd(before, Math.max(room >> 1, room - widthOf(after)));
  return head + match + keepStart(after, room - widthOf(head));
}

function keepStart(text: string, width: number): string {
  return widthOf(text) <= width ? text : truncate(text, width).replace(/ \S{0,15}…$/, '…');
}

function keepEnd(text: string, width: number): string {
  const reversed = (characters: string): string => [...characters].reverse().join('');
  return reversed(keepStart(reversed(text), width));
}
