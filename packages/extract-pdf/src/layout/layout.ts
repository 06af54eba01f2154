import type { Output } from '@weblode/extract-core';
import { flatten } from '../arrays.js';
import type { Line } from '../page/line.js';
import type { Block } from './block.js';
import { joinContinuations } from './continuations.js';
import { Footnotes } from './footnotes.js';
import { markHeadings } from './headings.js';
import { Spellings } from './hyphens.js';
import { groupLists } from './lists.js';
import { differsFromHeadings, Margins } from './margins.js';
import { Outline } from './outline.js';
import type { Page } from './page.js';
import { toBlocks } from './paragraphs.js';
import { blocksOfTags } from './tagged.js';
import { Typography } from './typography.js';
import { writeBlocks } from './write-block.js';

/** Finds the structure of a document's pages, by what it learns from all that it has been shown. */
export class Layout {
  readonly #typography = new Typography();
  readonly #spellings = new Spellings();
  readonly #outline = new Outline();
  readonly #margins = new Margins();
  readonly #footnotes = new Footnotes();

  /** Gives pages their blocks. The first may have them already, and still gain what goes on from it. */
  arrange(pages: readonly Page[]): void {
    const typography = this.#typography;
    const fresh = pages.filter(({ blocks }) => !blocks);
    for (const { lines, tables } of fresh) {
      typography.learn(lines, tables);
    }
    for (const { tables, typed } of typography.font.isMonospaced ? [] : fresh) {
      for (const line of typed) tables.delete(line);
    }
    this.#spellings.learn(flatten(fresh.map(({ lines }) => lines)));
    const margins = this.#margins.find(pages, typography.size).slice(pages.length - fresh.length);
    const bodies = fresh.map(({ lines, root, tables }, i) => {
      const body = lines.filter((line) => !margins[i].lines.has(line));
      const flow = (part: readonly Line[]): readonly Block[] => toBlocks(part, tables, typography);
      return blocksOfTags(body, root, flow);
    });
    for (const body of bodies) this.#footnotes.mark(body, typography.size);
    markHeadings(bodies, typography, this.#outline, fresh[0]?.index === 0);
    const isNews = differsFromHeadings(bodies);
    fresh.forEach((page, i) => {
      const { header, footer } = margins[i];
      page.blocks = [...header.filter(isNews), ...bodies[i], ...footer.filter(isNews)];
    });
    joinContinuations(
      pages.map(({ blocks }) => blocks ?? []),
      typography.size,
    );
  }

  write({ blocks }: Page, output: Output): void {
    const context = {
      spellings: this.#spellings,
      body: this.#typography.font,
      notes: this.#footnotes.marks,
    };
    writeBlocks(groupLists(blocks ?? []), context, output);
  }
}
