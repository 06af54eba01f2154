import type { Attributes } from '../../parser.js';
import { MarkdownRenderer } from './markdown-renderer.js';

/** A longer table is judged by its beginning, so that a sheet can stream. */
const MAX_HELD_EVENTS = 20_000;
const LONG_CELL = 500;
const LONG_HEAD = 200;
const TABLE_PARTS = new Set(['table', 'caption', 'thead', 'tbody', 'tfoot', 'tr', 'td', 'th']);
const BLOCKS = new Set(['p', 'div', 'li', 'br', 'pre', 'blockquote']);

interface Cell {
  characters: number;
  blocks: number;
  /** Of the characters, those in headings. */
  inHeadings: number;
  holdsTable: boolean;
}

/** What has been seen of one table, not counting the rows of those inside it. */
class Survey {
  readonly rows: Cell[][] = [];
  readonly #attributes: Attributes;
  hasHeader = false;
  #verdict: boolean | undefined;

  constructor(attributes: Attributes) {
    this.#attributes = attributes;
  }

  get cell(): Cell | undefined {
    return this.rows.at(-1)?.at(-1);
  }

  get isLayout(): boolean {
    this.#verdict ??= this.#judge();
    return this.#verdict;
  }

  #judge(): boolean {
    const { role, border, cellpadding, cellspacing, width } = this.#attributes;
    if (role === 'presentation' || role === 'none') return true;
    const rows = this.rows.map((row) => row.filter(isFilled)).filter((row) => row.length > 0);
    const fullRows = rows.filter((row) => row.length > 1);
    const cells = rows.flat();
    const holdsSection = cells.some(
      ({ inHeadings, characters }) => inHeadings > 0 && inHeadings < characters,
    );
    const holdsTable = cells.some((cell) => cell.holdsTable);
    if (this.hasHeader) return fullRows.length === 0 && (holdsSection || holdsTable);
    if (holdsSection) return true;
    const isFrameless =
      border === undefined ? Boolean(cellpadding ?? cellspacing ?? width) : border === '0';
    if (cells.some(isPage)) {
      const hasHeads = rows[0].length > 1 && !rows[0].some(isPage);
      return !hasHeads || fullRows.length < Math.max(isFrameless ? 3 : 2, rows.length * (2 / 3));
    }
    if (fullRows.length > 1) return false;
    // A lone cell with paragraphs is a box around them.
    const mostBlocks = this.rows.flat().length === 1 ? 0 : 1;
    const isStrip =
      rows.length === 1 &&
      cells.some((cell) => cell.blocks > mostBlocks || cell.characters > LONG_HEAD);
    return (
      isFrameless || isStrip || (fullRows.length === 0 && cells.some((cell) => cell.inHeadings > 0))
    );
  }
}

type Event = string | null | { name: string; attributes: Attributes; table: Survey | undefined };

/**
 * Writes CommonMark with GitHub's tables, footnotes, task lists and formulas. Text is escaped, so
 * it never turns into markup. A table is held until it is known whether it only lays the page out,
 * and then becomes plain blocks if it does.
 */
export class MarkdownWriter {
  readonly #renderer = new MarkdownRenderer();
  readonly #names: string[] = [];
  readonly #tables: Survey[] = [];
  #held: Event[] | undefined;
  /** How many tables were open, and judged, when the holding began. */
  #outerCount = 0;
  #headingDepth = 0;

  start(name: string, attributes: Attributes): void {
    this.#names.push(name);
    if (name === 'table' || this.#held) this.#surveyStart(name, attributes);
    const table =
      this.#tables.length > 0 && TABLE_PARTS.has(name) ? this.#tables.at(-1) : undefined;
    if (this.#held) this.#hold({ name, attributes, table });
    else this.#renderer.start(table?.isLayout ? 'div' : name, attributes);
  }

  text(text: string): void {
    if (!this.#held) {
      this.#renderer.text(text);
      return;
    }
    const cell = this.#tables.at(-1)?.cell;
    const { length } = text.trim();
    if (cell) cell.characters += length;
    if (cell && this.#headingDepth > 0) cell.inHeadings += length;
    this.#hold(text);
  }

  end(): void {
    const name = this.#names.pop() ?? '';
    if (name === 'table') this.#tables.pop();
    if (!this.#held) {
      this.#renderer.end();
      return;
    }
    if (this.#headingDepth > 0 && isHeading(name)) this.#headingDepth--;
    this.#hold(null);
    if (this.#tables.length <= this.#outerCount) this.#release();
  }

  take(): string {
    return this.#renderer.take();
  }

  finish(): void {
    this.#release();
    this.#renderer.finish();
  }

  #release(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    this.#headingDepth = 0;
    for (const event of held) {
      if (event === null) this.#renderer.end();
      else if (typeof event === 'string') this.#renderer.text(event);
      else this.#renderer.start(event.table?.isLayout ? 'div' : event.name, event.attributes);
    }
  }

  #hold(event: Event): void {
    if (this.#held?.push(event) === MAX_HELD_EVENTS) this.#release();
  }

  #surveyStart(name: string, attributes: Attributes): void {
    const table = this.#tables.at(-1);
    const cell = table?.cell;
    if (name === 'table') {
      if (cell) cell.holdsTable = true;
      if (!this.#held) this.#outerCount = this.#tables.length;
      this.#held ??= [];
      this.#tables.push(new Survey(attributes));
    } else if (!table) return;
    else if (name === 'tr') table.rows.push([]);
    else if (name === 'td' || name === 'th') {
      table.rows.at(-1)?.push({ characters: 0, blocks: 0, inHeadings: 0, holdsTable: false });
      table.hasHeader ||= name === 'th';
    } else if (name === 'caption' || name === 'thead') table.hasHeader = true;
    else if (isHeading(name)) this.#headingDepth++;
    else if (cell && name === 'img') cell.characters++;
    else if (cell && BLOCKS.has(name)) cell.blocks++;
  }
}

function isFilled({ characters, holdsTable }: Cell): boolean {
  return characters > 0 || holdsTable;
}

/** Whether a cell holds what a page does, and a value does not. */
function isPage({ characters, blocks, holdsTable }: Cell): boolean {
  return holdsTable || (blocks > 1 && characters > LONG_CELL);
}

function isHeading(name: string): boolean {
  return /^h[1-6]$/.test(name);
}
