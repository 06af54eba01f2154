import type { Output } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/containers';
import { headerFooterText } from '../../spreadsheet/header-footer.js';
import { writeSection } from '../lines.js';
import { type Cell, readCells } from './cells.js';
import { readHyperlink } from './hyperlink.js';
import type { BiffRecord } from './records.js';
import { StringReader } from './strings.js';
import type { Workbook } from './workbook.js';

const Type = {
  header: 0x14,
  footer: 0x15,
  note: 0x1c,
  object: 0x5d,
  objectText: 0x1b6,
  link: 0x1b8,
  chartText: 0x100d,
} as const;
const ObjectKind = { textBox: 6, comment: 0x19 } as const;
const COLUMN_COUNT = 256;
const CONTINUED_NOTE = 0xffff;
const OLD_TEXT_BOX_SIZE = 70;

/** Gathers one sheet. Its cells may come in any order, and their links come after them all. */
export class Sheet {
  readonly #workbook: Workbook;
  readonly #name: string;
  readonly #cells: Cell[] = [];
  readonly #links = new Map<number, string>();
  readonly #asides = { 'text-box': '', chart: '', comments: '', 'header-footer': '' };
  #objectKind = 0;

  constructor(workbook: Workbook, name: string) {
    this.#workbook = workbook;
    this.#name = name;
  }

  /** A chart keeps a copy of its data in cell records, which are not the sheet's. */
  read(record: BiffRecord, isInChart: boolean): void {
    const { type, body } = record;
    const workbook = this.#workbook;
    if (type === Type.header || type === Type.footer) {
      const code = body.length > 0 ? workbook.text(record, 0, workbook.version === 8 ? 2 : 1) : '';
      this.#asides['header-footer'] += `\n${headerFooterText(code)}`;
    } else if (type === Type.chartText) this.#asides.chart += `\n${workbook.text(record, 2, 1)}`;
    else if (type === Type.object) this.#readObject(new ByteReader(body));
    else if (type === Type.objectText) {
      const text = new StringReader(record.continuations).characters(
        new ByteReader(body, 10).u16(),
      );
      this.#asides[this.#objectKind === ObjectKind.comment ? 'comments' : 'text-box'] +=
        `\n${text}`;
    } else if (type === Type.note && workbook.version < 8) {
      const isContinued = new ByteReader(body).u16() === CONTINUED_NOTE;
      this.#asides.comments += (isContinued ? '' : '\n') + workbook.text(record, 4, 2);
    } else if (type === Type.link) {
      const reader = new ByteReader(body);
      this.#links.set(placeOf(reader.u16(), reader.skip(2).u16()), readHyperlink(reader.seek(24)));
    } else if (!isInChart) readCells(record, workbook, this.#cells);
  }

  async write(output: Output): Promise<void> {
    output.start('div', { class: 'page' });
    if (this.#name) output.element('h1', this.#name);
    const rows = rowsOf(this.#cells);
    if (rows.length > 0) await this.#writeTable(rows, output);
    for (const [kind, text] of Object.entries(this.#asides)) writeSection(output, kind, text);
    output.end();
    await output.drain();
  }

  /** Before BIFF8, a text box holds its own text, after its name and its macro. */
  #readObject(reader: ByteReader): void {
    this.#objectKind = reader.seek(4).u16();
    if (this.#workbook.version === 8 || this.#objectKind !== ObjectKind.textBox) return;
    const macroSize = reader.seek(26).u16();
    const hasName = this.#workbook.version === 5 && reader.seek(30).u16() > 0;
    const length = reader.seek(44).u16();
    reader.seek(OLD_TEXT_BOX_SIZE);
    if (hasName) reader.take(reader.u8());
    reader
      .skip(reader.position % 2)
      .skip(macroSize)
      .skip(reader.position % 2);
    this.#asides['text-box'] +=
      `\n${this.#workbook.decode(reader.bytes.subarray(reader.position, reader.position + length))}`;
  }

  async #writeTable(rows: readonly Cell[][], output: Output): Promise<void> {
    output.start('table');
    for (const [index, cells] of rows.entries()) {
      output.start('tr');
      let next = 0;
      for (const { row, column, text } of cells) {
        for (; next < column; next++) output.element('td');
        next++;
        const href = this.#links.get(placeOf(row, column));
        output.start('td');
        if (href) output.element('a', text, { href });
        else output.text(text);
        output.end();
      }
      output.end();
      if (index % 256 === 255) await output.drain();
    }
    output.end();
  }
}

function placeOf(row: number, column: number): number {
  return row * COLUMN_COUNT + column;
}

/** The rows that show anything, in order. */
function rowsOf(cells: readonly Cell[]): Cell[][] {
  const shown = cells.filter(({ text, column }) => text !== '' && column < COLUMN_COUNT);
  const rows: Cell[][] = [];
  for (const cell of shown.sort((a, b) => a.row - b.row || a.column - b.column)) {
    if (rows.at(-1)?.[0].row === cell.row) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  return rows;
}
