// What all sheets share ([MS-XLS] 2.1.7.20.3): strings, number formats and the sheets' names.

import { isSymbolFont } from '@weblode/extract-core';
import { ByteReader, decodeCodePage } from '@weblode/extract-core/binary';
import type { RunStyle } from '../../flow/runs.js';
import { builtinFormat } from '../../spreadsheet/builtin-formats.js';
import { compileFormat, type NumberFormat } from '../../spreadsheet/number-format.js';
import { inFont } from '../../spreadsheet/rich-text.js';
import type { BiffRecord } from './records.js';
import { StringReader } from './strings.js';

const Type = {
  oldFormat: 0x1e,
  date1904: 0x22,
  font: 0x31,
  codePage: 0x42,
  biff2Style: 0x43,
  sheet: 0x85,
  style: 0xe0,
  drawingGroup: 0xeb,
  sharedStrings: 0xfc,
  biff3Style: 0x243,
  format: 0x41e,
  biff4Style: 0x443,
} as const;
/** Old versions have numbers of their own for Mac Roman and Windows-1252. */
const CODE_PAGE_ALIASES: Readonly<Record<number, number>> = {
  1200: 1252,
  32768: 10_000,
  32769: 1252,
};

export class Workbook {
  readonly version: number;
  readonly strings: string[] = [];
  /** In the order of the tabs. */
  readonly sheets: { readonly offset: number; readonly name: string }[] = [];
  /** The pieces of the Office drawing that stores the pictures. */
  readonly drawingGroup: Uint8Array[][] = [];
  readonly #formatCodes = new Map<number, string>();
  readonly #formatOfStyle: number[] = [];
  readonly #fonts: RunStyle[] = [];
  readonly #fontOfStyle: number[] = [];
  readonly #compiled = new Map<number, NumberFormat>();
  #codePage = 1252;
  #date1904 = false;

  constructor(version: number) {
    this.version = version;
  }

  /** Takes in the record if it is one of the workbook's. */
  read(record: BiffRecord): void {
    const { type, body } = record;
    const reader = new ByteReader(body);
    if (type === Type.codePage) this.#codePage = reader.u16();
    else if (type === Type.date1904) this.#date1904 = reader.u16() === 1;
    else if (type === Type.drawingGroup) this.drawingGroup.push([body, ...record.continuations]);
    else if (type === Type.font && this.version >= 5 && body.length > 15) this.#addFont(record);
    else if (type === Type.style) {
      this.#fontOfStyle.push(reader.u16());
      this.#formatOfStyle.push(reader.u16());
    } else if (type === Type.biff2Style) this.#formatOfStyle.push(reader.skip(2).u8() & 0x3f);
    else if (type === Type.biff3Style || type === Type.biff4Style)
      this.#formatOfStyle.push(reader.skip(1).u8());
    else if (type === Type.oldFormat)
      this.#formatCodes.set(this.#formatCodes.size, this.text(record, 0, 1));
    else if (type === Type.format) {
      const id = this.version < 5 ? this.#formatCodes.size : reader.u16();
      this.#formatCodes.set(id, this.text(record, 2, this.version === 8 ? 2 : 1));
    } else if (type === Type.sheet && this.version >= 5) {
      this.sheets.push({ offset: reader.u32(), name: this.text(record, 6, 1) });
    } else if (type === Type.sharedStrings) {
      const strings = new StringReader([body, ...record.continuations], 8);
      while (strings.hasMore()) this.strings.push(strings.counted(this.#fonts));
    }
  }

  /** The string at an offset in a record, which begins with its length in one or two bytes. */
  text({ body, continuations }: BiffRecord, offset: number, lengthSize: 1 | 2): string {
    const reader = new ByteReader(body, offset);
    const length = lengthSize === 1 ? reader.u8() : reader.u16();
    if (this.version === 8)
      return new StringReader([body, ...continuations], reader.position).characters(length);
    return this.decode(reader.take(Math.min(length, reader.remaining)));
  }

  decode(bytes: Uint8Array): string {
    return decodeCodePage(bytes, CODE_PAGE_ALIASES[this.#codePage] ?? this.#codePage);
  }

  /** Text as the font of a cell of that style shows it. */
  inFont(text: string, style: number): string {
    return inFont(text, this.#fonts[this.#fontOfStyle[style]]);
  }

  #addFont(record: BiffRecord): void {
    const { body } = record;
    const name = this.text(record, 14, 1);
    // No font has the number 4.
    if (this.#fonts.length === 4) this.#fonts.push({});
    this.#fonts.push({
      struck: (body[2] & 8) !== 0,
      script: body[8] === 1 ? 'sup' : body[8] === 2 ? 'sub' : null,
      font: isSymbolFont(name) ? name : undefined,
    });
  }

  /** A number as a cell of that style shows it. */
  show(value: number, style: number): string {
    const id = this.#formatOfStyle[style] ?? 0;
    let format = this.#compiled.get(id);
    if (!format) {
      format = compileFormat(this.#formatCodes.get(id) ?? builtinFormat(id), {
        date1904: this.#date1904,
      });
      this.#compiled.set(id, format);
    }
    return format(value);
  }
}
