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

/** A line at the same height on a page so many further on. */
interface Twin {
  readonly line: Line;
  readonly offset: number;
}

/** Finds running headers and footers: what pages near each other have at the same height, outside their text. */
export class Margins {
  readonly #edges = new WeakMap<Page, Line[][][]>();
  readonly #written = new Set<string>();

  /** Each text gives a block only where it first comes, and a page number gives none. */
  find(page: Page, pages: readonly Page[], bodySize: number): PageMargins {
    const nearby = pages.filter(
      (other) => other !== page && Math.abs(other.index - page.index) <= NEARBY_PAGES,
    );
    const lines = new Set<Line>();
    const [header, footer] = this.#edgesOf(page).map((rows, side) => {
      const twinsOf = (line: Line): Twin[] => {
        const twins: Twin[] = [];
        nearby.forEach((other) => {
          const row = this.#edgesOf(other)[side].find(([first]) => areLevel(line, first));
          row?.forEach((one) => {
            if (Math.abs(line.size - one.size) < 0.5)
              twins.push({ line: one, offset: other.index - page.index });
          });
        });
        return twins;
      };
      const isPageNumber = (line: Line): boolean =>
        PAGE_NUMBER.test(line.text) &&
        (numberIn(line) === page.index + 1 ||
          twinsOf(line).some(
            (other) =>
              PAGE_NUMBER.test(other.line.text) &&
              (Number.isNaN(numberIn(line)) ||
                numberIn(other.line) - numberIn(line) === other.offset),
          ));
      const isRunning = (line: Line): boolean =>
        isPageNumber(line) ||
        (page.lines.length > 2 &&
          isNearEdge(line, page) &&
          line.size < 1.25 * bodySize &&
          !CAPTION.test(line.text) &&
          /\p{L}/u.test(line.text) &&
          twinsOf(line).some((other) => patternOf(other.line) === patternOf(line)));
      let count = rows.findIndex((row) => !row.some(isRunning));
      if (count < 0) count = rows.length;
      const body = (): Line[] => {
        const edge = new Set(rows.slice(0, count).flat());
        return page.lines.filter((line) => line.turn === page.turn && !edge.has(line));
      };
      while (count > 0 && !standsClear(rows[count - 1], body(), side)) count--;
      const running = side === 0 ? rows.slice(0, count) : rows.slice(0, count).reverse();
      return running.flatMap((row) => {
        for (const line of row) lines.add(line);
        const fresh = row.filter(
          (line) =>
            !isPageNumber(line) &&
            this.#written.size < this.#written.add(withoutPageNumber(line)).size,
        );
        if (fresh.length === 0) return [];
        const block = blockOf('div', [], [blockOf('p', [joinLines(fresh)])]);
        block.attributes = { class: side === 0 ? 'header' : 'footer' };
        return block;
      });
    });
    return { lines, header, footer };
  }

  /** The first rows from the top and from the bottom, up to any that is a table's or tagged. */
  #edgesOf(page: Page): Line[][][] {
    let edges = this.#edges.get(page);
    if (!edges) {
      const rows = groupByBaseline(page.lines.filter(({ turn }) => turn === page.turn));
      const most = Math.min(MAX_ROWS, (rows.length - 1) >> 1 || rows.length >> 1);
      edges = [rows.slice(0, most), rows.slice(rows.length - most).reverse()].map((edge) => {
        const end = edge.findIndex(
          (row) => row.length > 4 || row.some((line) => line.tag || page.tables.has(line)),
        );
        return end < 0 ? edge : edge.slice(0, end);
      });
      this.#edges.set(page, edges);
    }
    return edges;
  }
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

const numberIn = ({ text }: Line): number => Number(/\d+/.exec(text)?.[0]);
const patternOf = ({ text }: Line): string => text.replace(/\d+/g, '0');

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
