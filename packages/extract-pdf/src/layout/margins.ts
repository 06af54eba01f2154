import { flatten } from '../arrays.js';
import { areLevel, boxAround, heightOf } from '../page/box.js';
import { joinLines, type Line } from '../page/line.js';
import { groupByBaseline } from '../tables/phrases.js';
import { type Block, blockOf, textOf } from './block.js';
import type { Page } from './page.js';
import { CAPTION } from './patterns.js';

const MAX_ROWS = 3;
/** Left and right pages may differ, and a chapter's first has none. */
const NEARBY_PAGES = 4;
/** Of the page's height. */
const MARGIN = 0.18;
/** In font sizes. */
const CLEARANCE = 0.7;

const PAGE_NUMBER =
  /^[-–—|•»«[( ]*(?:(?:page|seite|página|pagina|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/|von|de|sur) ?\d{1,4})?[-–—|•»«\]) ]*$/i;

export interface PageMargins {
  readonly lines: ReadonlySet<Line>;
  readonly header: readonly Block[];
  readonly footer: readonly Block[];
}

/** A line near the top or the bottom of a page. */
interface Edge {
  readonly line: Line;
  /** How far its number is from the page's index; NaN for a Roman one, null if it is no page number. */
  readonly offset: number | null;
  /** Its text, whatever its numbers. */
  readonly pattern: string;
}

/** Finds running headers and footers: what pages near each other have at the same height, outside their text. */
export class Margins {
  readonly #written = new Set<string>();

  /** For each page. Each text gives a block only where it first comes, and a page number gives none. */
  find(pages: readonly Page[], bodySize: number): PageMargins[] {
    const edges = pages.map(edgesOf);
    return pages.map((page, at) => {
      const lines = new Set<Line>();
      const nearby = [
        ...edges.slice(Math.max(0, at - NEARBY_PAGES), at),
        ...edges.slice(at + 1, at + 1 + NEARBY_PAGES),
      ];
      const [header, footer] = edges[at].map((rows, side) => {
        const others = flatten(flatten(nearby.map((sides) => sides[side])));
        const running = runningRows(page, rows, others, side, bodySize);
        for (const { line } of flatten(running)) lines.add(line);
        const texts = running.map((row) => row.filter((edge) => !isPageNumber(edge, others)));
        return page.blocks
          ? []
          : (side === 0 ? texts : texts.reverse()).flatMap((row) => this.#blockOf(row, side));
      });
      return { lines, header, footer };
    });
  }

  #blockOf(row: readonly Edge[], side: number): Block[] {
    const fresh = row
      .map(({ line }) => line)
      .filter((line) => this.#written.size < this.#written.add(withoutPageNumber(line)).size);
    if (fresh.length === 0) return [];
    const block = blockOf('div', [], [blockOf('p', [joinLines(fresh)])]);
    block.attributes = { class: side === 0 ? 'header' : 'footer' };
    return [block];
  }
}

/** The first rows from the top and from the bottom, up to any that is a table's or tagged. */
function edgesOf({ lines, turn, tables, index }: Page): Edge[][][] {
  const rows = groupByBaseline(lines.filter((line) => line.turn === turn));
  const most = Math.min(MAX_ROWS, (rows.length - 1) >> 1 || rows.length >> 1);
  const edgeOf = (line: Line): Edge => ({
    line,
    offset: PAGE_NUMBER.test(line.text) ? Number(/\d+/.exec(line.text)?.[0]) - index : null,
    pattern: line.text.replace(/\d+/g, '0'),
  });
  return [rows.slice(0, most), rows.slice(rows.length - most).reverse()].map((side) => {
    const end = side.findIndex(
      (row) => row.length > 4 || row.some((line) => line.tag || tables.has(line)),
    );
    return side.slice(0, end < 0 ? most : end).map((row) => row.map(edgeOf));
  });
}

/** Those of one side's rows that `others`, of the pages nearby, repeat. */
function runningRows(
  page: Page,
  rows: Edge[][],
  others: readonly Edge[],
  side: number,
  bodySize: number,
): Edge[][] {
  const isRunning = (edge: Edge, at: number, row: readonly Edge[]): boolean => {
    const { line, pattern } = edge;
    const title = row.at(at + 1)?.line;
    // Section 1 often starts page 1.
    const isSection =
      side === 0 &&
      at === 0 &&
      title &&
      title.left - line.right < 1.5 * line.size &&
      (title.font.isBold || title.size > 1.1 * bodySize);
    return (
      (!isSection && isPageNumber(edge, others)) ||
      (others.some((other) => other.pattern === pattern && areTwins(edge, other)) &&
        page.lines.length > 2 &&
        isNearEdge(line, page) &&
        line.size < 1.25 * bodySize &&
        !CAPTION.test(line.text) &&
        /\p{L}/u.test(line.text))
    );
  };
  const end = rows.findIndex((row) => !row.some(isRunning));
  for (let count = end < 0 ? rows.length : end; count > 0; count--) {
    const outside = flatten(rows.slice(0, count)).map(({ line }) => line);
    const body = page.lines.filter((line) => line.turn === page.turn && !outside.includes(line));
    if (standsClear(outside.slice(-rows[count - 1].length), body, side))
      return rows.slice(0, count);
  }
  return [];
}

function isPageNumber(edge: Edge, others: readonly Edge[]): boolean {
  const { offset } = edge;
  const keepsCount = (other: Edge): boolean =>
    other.offset !== null &&
    (other.offset === offset || Number.isNaN(offset)) &&
    areTwins(edge, other);
  return offset !== null && (offset === 1 || others.some(keepsCount));
}

function areTwins({ line }: Edge, { line: other }: Edge): boolean {
  return areLevel(line, other) && Math.abs(line.size - other.size) < 0.5;
}

/** A running title that only repeats a heading tells nothing. */
export function differsFromHeadings(pages: readonly Block[][]): (margin: Block) => boolean {
  const keyOf = (block: Block): string =>
    textOf(block)
      .toLowerCase()
      .replace(/^chapter \w+|[\d\s.:|•·–—-]/g, '');
  const headings = new Set(
    pages.flatMap((blocks) => blocks.filter(({ name }) => /^h\d$/.test(name)).map(keyOf)),
  );
  return (margin: Block): boolean => !headings.has(keyOf(margin));
}

/** Only a number that is plainly the page's goes: "Invoice 1002" is no repeat of "Invoice 1001". */
function withoutPageNumber({ text }: Line): string {
  return text.replace(/\bpage \d+(?: of \d+)?|^\d+ ?[|•·–—] | [|•·–—] ?\d+$/i, '');
}

function isNearEdge(line: Line, { bounds }: Page): boolean {
  return Math.min(line.top - bounds.top, bounds.bottom - line.bottom) < MARGIN * heightOf(bounds);
}

/** Whether a line is only one more of those beside it, as the last item on a slide is. */
function keepsStep(line: Line, body: readonly Line[]): boolean {
  const [near, far] = body
    .filter(
      ({ size, left }) => Math.abs(size - line.size) < 0.1 * size && Math.abs(left - line.left) < 1,
    )
    .map(({ baseline }) => Math.abs(baseline - line.baseline))
    .sort((a, b) => a - b);
  return near < 3 * line.size && Math.abs(far - 2 * near) < 0.3 * line.size;
}

function standsClear(row: readonly Line[], body: readonly Line[], side: number): boolean {
  const [edge, rest] = [boxAround(row), boxAround(body)];
  return (
    body.length > 0 &&
    (side === 0 ? rest.top - edge.bottom : edge.top - rest.bottom) > CLEARANCE * row[0].size &&
    !keepsStep(row[row.length - 1], body)
  );
}
