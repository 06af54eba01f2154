import { type Box, turned } from '../page/box.js';
import { withDrawnMarks } from '../page/drawn-marks.js';
import type { Graphics } from '../page/graphics.js';
import type { Line, Tag } from '../page/line.js';
import { mainTurnOf } from '../page/read-lines.js';
import { findTables } from '../tables/find-tables.js';
import type { Block } from './block.js';

export interface Page {
  readonly index: number;
  /** In the order that they are drawn. */
  readonly lines: readonly Line[];
  /** The turn of most of them. */
  readonly turn: number;
  /** Its edges, as that text sees them. */
  readonly bounds: Box;
  readonly root: Tag;
  /** By each line that they take. */
  readonly tables: ReadonlyMap<Line, Block>;
  /** Null until the page is arranged. */
  blocks: Block[] | null;
}

/** Does what needs the page's graphics, so that they need not be kept. */
export function pageOf(index: number, drawn: readonly Line[], root: Tag, graphics: Graphics): Page {
  const turn = mainTurnOf(drawn);
  const lines = withDrawnMarks(drawn, graphics);
  const tables = findTables(
    lines.filter(({ tag }) => !tag),
    graphics,
    turn,
  );
  return { index, lines, turn, bounds: turned(graphics.bounds, turn), root, tables, blocks: null };
}
