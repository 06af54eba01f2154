import type { Output } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { Recording } from '../../flow/recording.js';
import { headerFooterText } from '../../spreadsheet/header-footer.js';
import { SheetTable } from '../../spreadsheet/sheet-table.js';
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
const CELLS_PER_TURN = 4096;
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
    await this.#writeTable(output);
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

  async #writeTable(output: Output): Promise<void> {
    const table = new SheetTable(output);
    const cells = this.#cells
      .filter(({ text, column }) => text !== '' && column < COLUMN_COUNT)
      .sort((a, b) => a.row - b.row || a.column - b.column);
    for (const [index, { row, column, text }] of cells.entries()) {
      if (row !== cells[index - 1]?.row) table.endRow();
      const href = this.#links.get(placeOf(row, column));
      table.cell(column, href ? recordLink(text, href) : text);
      if (index % CELLS_PER_TURN === 0) await output.drain();
    }
    table.close();
  }
}

function placeOf(row: number, column: number): number {
  return row * COLUMN_COUNT + column;
}

function recordLink(text: string, href: string): Recording {
  const recording = new Recording();
  recording.start('a', { href });
  recording.text(text);
  recording.end();
  return recording;
}
