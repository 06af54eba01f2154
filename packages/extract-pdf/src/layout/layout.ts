import type { Output } from '@weblode/extract-core';
import type { Graphics } from '../page/graphics.js';
import type { Line, Tag } from '../page/line.js';
import { mainTurnOf } from '../page/read-lines.js';
import { findTables } from '../tables/find-tables.js';
import type { Block } from './block.js';
import { joinContinuations } from './continuations.js';
import { Footnotes } from './footnotes.js';
import { markHeadings } from './headings.js';
import { Spellings } from './hyphens.js';
import { groupLists, withDrawnBullets } from './lists.js';
import { Margins } from './margins.js';
import { toBlocks } from './paragraphs.js';
import { blocksOfTags } from './tagged.js';
import { Typography } from './typography.js';
import { writeBlock } from './write-block.js';

export interface Page {
  readonly index: number;
  /** In the order that they are drawn. */
  readonly lines: readonly Line[];
  /** The turn of most of them. */
  readonly turn: number;
  readonly root: Tag;
  /** By each line that they take. */
  readonly tables: ReadonlyMap<Line, Block>;
  /** Null until the page is arranged. */
  blocks: Block[] | null;
}

/** Does what needs the page's graphics, so that they need not be kept. */
export function pageOf(index: number, drawn: readonly Line[], root: Tag, graphics: Graphics): Page {
  const turn = mainTurnOf(drawn);
  const lines = withDrawnBullets(drawn, graphics.shapes);
  const tables = findTables(
    lines.filter(({ tag }) => !tag),
    graphics,
    turn,
  );
  return { index, lines, turn, root, tables, blocks: null };
}

/** Finds the structure of a document's pages, by what it learns from all that it has been shown. */
export class Layout {
  readonly #typography = new Typography();
  readonly #spellings = new Spellings();
  readonly #margins = new Margins();
  readonly #footnotes = new Footnotes();

  /** Gives pages their blocks. The first may have them already, and still gain what goes on from it. */
  arrange(pages: readonly Page[]): void {
    const typography = this.#typography;
    const fresh = pages.filter(({ blocks }) => !blocks);
    for (const { lines, tables } of fresh) {
      typography.learn(lines.filter((line) => !tables.has(line)));
      this.#spellings.learn(lines);
    }
    const margins = fresh.map((page) => this.#margins.find(page, pages, typography.size));
    const bodies = fresh.map(({ lines, root, tables }, i) => {
      const body = lines.filter((line) => !margins[i].lines.has(line));
      const flow = (part: readonly Line[]): readonly Block[] => toBlocks(part, tables, typography);
      return blocksOfTags(body, root, flow);
    });
    for (const body of bodies) this.#footnotes.mark(body, typography.size);
    markHeadings(bodies, typography);
    fresh.forEach((page, i) => {
      page.blocks = [...margins[i].header, ...bodies[i], ...margins[i].footer];
    });
    joinContinuations(
      pages.map(({ blocks }) => blocks ?? []),
      typography.size,
    );
  }

  write({ blocks }: Page, output: Output): void {
    const context = {
      output,
      spellings: this.#spellings,
      typography: this.#typography,
      notes: this.#footnotes.marks,
    };
    for (const block of groupLists(blocks ?? [])) writeBlock(block, context);
  }
}
