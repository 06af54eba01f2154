import type { Output } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { logicalText, unpackNumber } from '../../spreadsheet/cell-styles.js';
import { headerFooterText, SheetTable } from '../../spreadsheet/sheet-table.js';
import { writeSection } from '../lines.js';
import { readHyperlink } from './hyperlink.js';
import type { BiffRecord } from './records.js';
import { StringReader, type Workbook } from './workbook.js';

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

const PACKED_RUN = 0x0bd;
const FORMULA_STRINGS = [0x007, 0x207];
const Result = { boolean: 1, error: 2 } as const;

type ReadValue = (reader: ByteReader, workbook: Workbook, record: BiffRecord) => string | number;

/** The records of a cell ([MS-XLS] 2.1.7.20.6) and their forerunners in BIFF2 to 4, by what they hold. */
const CELL_TYPES: [number[], ReadValue][] = [
  [[0x002], (reader) => reader.u16()],
  [[0x003, 0x203], (reader) => reader.f64()],
  [[0x27e, PACKED_RUN], (reader) => unpackNumber(reader.i32())],
  [[0x004, 0x204, 0x0d6], ({ position }, workbook, record) => workbook.label(record, position)],
  [[0x0fd], (reader, { strings }) => strings[reader.u32()] ?? ''],
  [[0x005, 0x205], (reader) => logicalText(reader.u8(), reader.u8() !== 0)],
  [[0x006, 0x206, 0x406], (reader) => formulaResult(reader.take(8))],
];
const CELLS = new Map(CELL_TYPES.flatMap(([types, read]) => types.map((type) => [type, read])));

/** Gathers one sheet. Its cells may come in any order, and their links come after them all. */
export class Sheet {
  readonly #workbook: Workbook;
  readonly #name: string;
  readonly #cells: { readonly row: number; readonly column: number; text: string }[] = [];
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
      const length = new ByteReader(body, 10).u16();
      const kind = this.#objectKind === ObjectKind.comment ? 'comments' : 'text-box';
      this.#asides[kind] += `\n${new StringReader(record.continuations).characters(length)}`;
    } else if (type === Type.note && workbook.version < 8) {
      const isContinued = new ByteReader(body).u16() === CONTINUED_NOTE;
      this.#asides.comments += (isContinued ? '' : '\n') + workbook.text(record, 4, 2);
    } else if (type === Type.link) {
      const reader = new ByteReader(body);
      this.#links.set(placeOf(reader.u16(), reader.skip(2).u16()), readHyperlink(reader.seek(24)));
    } else if (!isInChart) this.#readCells(record);
  }

  #readCells(record: BiffRecord): void {
    const workbook = this.#workbook;
    const cells = this.#cells;
    if (FORMULA_STRINGS.includes(record.type) && cells.length > 0)
      cells[cells.length - 1].text = workbook.label(record, 0);
    const read = CELLS.get(record.type);
    if (!read) return;
    const reader = new ByteReader(record.body);
    const row = reader.u16();
    let column = reader.u16();
    do {
      const style = workbook.version === 2 ? reader.take(3)[0] & 0x3f : reader.u16();
      const text = workbook.styles.show(read(reader, workbook, record), style);
      cells.push({ row, column: column++, text });
    } while (record.type === PACKED_RUN && reader.remaining >= 6);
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
    const padded = (offset: number): number => offset + (offset % 2);
    const start = padded(padded(reader.position) + macroSize);
    const text = this.#workbook.decode(reader.bytes.subarray(start, start + length));
    this.#asides['text-box'] += `\n${text}`;
  }

  async #writeTable(output: Output): Promise<void> {
    const table = new SheetTable(output);
    const cells = this.#cells
      .filter(({ text, column }) => text !== '' && column < COLUMN_COUNT)
      .sort((a, b) => a.row - b.row || a.column - b.column);
    for (const [index, { row, column, text }] of cells.entries()) {
      if (row !== cells[index - 1]?.row) table.endRow();
      table.cell(column, text, this.#links.get(placeOf(row, column)));
      if (index % CELLS_PER_TURN === 0) await output.drain();
    }
    table.close();
  }
}

function placeOf(row: number, column: number): number {
  return row * COLUMN_COUNT + column;
}

/** The stored result. One that is text is empty here, and follows in a record of its own. */
function formulaResult(bytes: Uint8Array): string | number {
  if (bytes[6] !== 0xff || bytes[7] !== 0xff) return new ByteReader(bytes).f64();
  const [kind, , value] = bytes;
  const isLogical = kind === Result.boolean || kind === Result.error;
  return isLogical ? logicalText(value, kind === Result.error) : '';
}
