import type { XmlAttributes } from '@weblode/extract-core/xml';
import { Section } from '../flow/flow.js';
import type { Recording, Writer } from '../flow/runs.js';
import { SheetTable } from '../spreadsheet/sheet-table.js';
import type { Styles } from './styles.js';
import type { Entered, Scope } from './text.js';
import { valueOfCell } from './values.js';

interface Cell {
  readonly column: number;
  readonly repeats: number;
  readonly content: Recording;
}

const DEFAULT_STYLE = 'table:default-cell-style-name';
const MAX_COLUMNS = 2 ** 14;
const MAX_ROWS = 2 ** 20;

/** One sheet of a spreadsheet. Files repeat empty cells to the sheet's edge; those are dropped. */
export class Sheet {
  readonly table: SheetTable;
  readonly #styles: Styles;
  #cells: Cell[] = [];
  #column = 0;
  /** The styles of cells that name none. */
  readonly #columnStyles: (string | undefined)[] = [];
  #rowStyle: string | undefined;

  constructor(writer: Writer, styles: Styles) {
    this.#styles = styles;
    this.table = new SheetTable(writer);
  }

  /** Enters a row or a cell, and answers undefined for any other element. */
  enter(name: string, attributes: XmlAttributes, scope: Scope): Entered | undefined {
    if (name === 'table:table-column') {
      const room = MAX_COLUMNS - this.#columnStyles.length;
      const count = Math.min(countOf(attributes['table:number-columns-repeated'], room), room);
      for (let i = 0; i < count; i++) this.#columnStyles.push(attributes[DEFAULT_STYLE]);
    }
    if (name === 'table:table-row') {
      this.#rowStyle = attributes[DEFAULT_STYLE];
      const repeats = countOf(attributes['table:number-rows-repeated'], MAX_ROWS);
      return { scope, leave: (): void => this.#endRow(repeats) };
    }
    if (name !== 'table:table-cell' && name !== 'table:covered-table-cell') return undefined;
    const repeats = countOf(attributes['table:number-columns-repeated'], MAX_COLUMNS);
    const flow = new Section();
    const cell = { column: this.#column, repeats, content: flow.content };
    const style =
      attributes['table:style-name'] ?? this.#rowStyle ?? this.#columnStyles[cell.column];
    this.#column += repeats;
    const leave = (): void => {
      flow.finish();
      if (!cell.content.hasText)
        flow.paragraph(valueOfCell(attributes, this.#styles.formatOf(style)));
      if (cell.content.hasText) this.#cells.push(cell);
    };
    const { struck, font, script } = this.#styles.get(style).emphasis;
    return { scope: { flow, cell: { struck, font, script } }, leave };
  }

  #endRow(rowRepeats: number): void {
    for (let row = 0; row < rowRepeats && this.#cells.length > 0; row++) {
      for (const { column, repeats, content } of this.#cells) {
        for (let i = 0; i < repeats; i++) this.table.cell(column + i, content);
      }
      this.table.endRow();
    }
    this.#cells = [];
    this.#column = 0;
  }
}

function countOf(repeated: string | undefined, most: number): number {
  return repeated ? Math.max(1, Math.min(Number.parseInt(repeated, 10) || 1, most)) : 1;
}
