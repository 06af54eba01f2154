import { type Box, turned } from '../page/box.js';
import { withDrawnMarks } from '../page/drawn-marks.js';
import type { Graphics } from '../page/graphics.js';
import type { Line, Tag } from '../page/line.js';
import { withoutLineNumbers } from '../page/line-numbers.js';
import { mainTurnOf } from '../page/read-lines.js';
import { findSideNotes } from '../page/side-notes.js';
import { findTables } from '../tables/find-tables.js';
import type { Block } from './block.js';

export interface Page {
  readonly index: number;
  /** In the order that they are drawn, but with notes in the margin last. */
  readonly lines: readonly Line[];
  /** The turn of most of them. */
  readonly turn: number;
  /** Its edges, as that text sees them. */
  readonly bounds: Box;
  readonly root: Tag;
  /** By each line that they take. */
  readonly tables: Map<Line, Block>;
  /** The lines of those that are typed, which are listings unless the whole document is. */
  readonly typed: readonly Line[];
  /** Null until the page is arranged. */
  blocks: Block[] | null;
}

/** Does what needs the page's graphics, so that they need not be kept. */
export function pageOf(index: number, drawn: readonly Line[], root: Tag, graphics: Graphics): Page {
  const turn = mainTurnOf(drawn);
  const all = withoutLineNumbers(withDrawnMarks(drawn, graphics));
  const notes = findSideNotes(all);
  const lines = all.filter((line) => !notes.has(line));
  const { tables, typed } = findTables(
    lines.filter(({ tag }) => !tag),
    graphics,
    turn,
  );
  return {
    index,
    lines: lines.concat([...notes]),
    turn,
    bounds: turned(graphics.bounds, turn),
    root,
    tables,
    typed,
    blocks: null,
  };
}
