// What all sheets share ([MS-XLS] 2.1.7.20.3): strings, number formats and the sheets' names.

import { ByteReader, bufferOf, decodeCodePage } from '@weblode/extract-core/binary';
import { CellStyles, joinRuns } from '../../spreadsheet/cell-styles.js';
import type { BiffRecord } from './records.js';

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

export class Workbook {
  readonly version: number;
  readonly strings: string[] = [];
  /** In the order of the tabs. */
  readonly sheets: { readonly offset: number; readonly name: string }[] = [];
  /** The pieces of the Office drawing that stores the pictures. */
  readonly drawingGroup: Uint8Array[][] = [];
  readonly styles = new CellStyles();
  #codePage = 1252;

  constructor(version: number) {
    this.version = version;
  }

  /** Takes in the record if it is one of the workbook's. */
  read(record: BiffRecord): void {
    const { type, body } = record;
    const { version, styles: cells } = this;
    const { codes, styles, fonts } = cells;
    const reader = new ByteReader(body);
    if (type === Type.codePage) this.#codePage = reader.u16();
    else if (type === Type.date1904) cells.date1904 = reader.u16() === 1;
    else if (type === Type.drawingGroup) this.drawingGroup.push([body, ...record.continuations]);
    else if (type === Type.font && version >= 5 && body.length > 15) {
      // No font has the number 4.
      if (fonts.length === 4) fonts.push({});
      cells.addFont(body[2] & 8, body[8], this.text(record, 14, 1));
    } else if (type === Type.style) styles.push({ font: reader.u16(), format: reader.u16() });
    else if (type === Type.biff2Style) styles.push({ format: reader.skip(2).u8() & 0x3f });
    else if (type === Type.biff3Style || type === Type.biff4Style)
      styles.push({ format: reader.skip(1).u8() });
    else if (type === Type.oldFormat) codes.set(codes.size, this.text(record, 0, 1));
    else if (type === Type.format)
      codes.set(
        version < 5 ? codes.size : reader.u16(),
        this.text(record, 2, version === 8 ? 2 : 1),
      );
    else if (type === Type.sheet && version >= 5)
      this.sheets.push({ offset: reader.u32(), name: this.text(record, 6, 1) });
    else if (type === Type.sharedStrings) {
      const strings = new StringReader([body, ...record.continuations], 8);
      while (strings.hasMore()) this.strings.push(strings.counted(cells));
    }
  }

  /** The string at an offset in a record, which begins with its length in one or two bytes. */
  text({ body, continuations }: BiffRecord, offset: number, lengthSize: 1 | 2): string {
    const reader = new ByteReader(body, offset);
    const length = lengthSize === 1 ? reader.u8() : reader.u16();
    if (this.version === 8)
      return new StringReader([body, ...continuations], reader.position).characters(length);
    return this.decode(reader.takeAtMost(length));
  }

  /** The text of a cell. */
  label(record: BiffRecord, offset: number): string {
    return this.text(record, offset, this.version === 2 ? 1 : 2);
  }

  decode(bytes: Uint8Array): string {
    // A workbook that is in Unicode gives the code page of UTF-16, which its bytes are not in.
    return decodeCodePage(bytes, this.#codePage === 1200 ? 1252 : this.#codePage);
  }
}

// BIFF8 strings ([MS-XLS] 2.5.293), which may change their width where a record continues.

const Flag = { wide: 1, phonetic: 4, rich: 8 } as const;

/** Reads strings from a record's body and its continuations. */
export class StringReader {
  readonly #parts: readonly Uint8Array[];
  #index = 0;
  #reader: ByteReader;

  constructor(parts: readonly Uint8Array[], position: number = 0) {
    this.#parts = parts;
    this.#reader = new ByteReader(parts[0] ?? new Uint8Array(), position);
  }

  /** Moves on to the next part if this one is used up. False at the very end. */
  hasMore(): boolean {
    while (this.#reader.remaining <= 0 && this.#index + 1 < this.#parts.length) {
      const overshoot = -this.#reader.remaining;
      this.#reader = new ByteReader(this.#parts[++this.#index], overshoot);
    }
    return this.#reader.remaining > 0;
  }

  /** A string that begins with its length in two bytes, with its runs marked. */
  counted(styles: CellStyles): string {
    return this.characters(this.#reader.u16(), styles);
  }

  /** A string whose length is known. It is shorter if the parts run out. */
  characters(length: number, styles?: CellStyles): string {
    if (!this.hasMore()) return '';
    const flags = this.#reader.u8();
    const runCount = flags & Flag.rich ? this.#reader.u16() : 0;
    const phoneticSize = flags & Flag.phonetic ? this.#reader.u32() : 0;
    let text = this.#take(length, flags);
    while (text.length < length && this.hasMore())
      text += this.#take(length - text.length, this.#reader.u8());
    const changes: [from: number, font: number][] = [];
    while (styles && changes.length < runCount && this.hasMore() && this.#reader.remaining >= 4)
      changes.push([this.#reader.u16(), this.#reader.u16()]);
    this.#reader.skip(4 * (runCount - changes.length) + phoneticSize);
    return styles && changes.length > 0 ? joinRuns(styles.runsOf(text, changes)) : text;
  }

  #take(wanted: number, flags: number): string {
    const isWide = flags & Flag.wide;
    // Buffer keeps half a surrogate pair, whose other half may be in the next part.
    const bytes = bufferOf(this.#reader.takeAtMost(isWide ? 2 * wanted : wanted));
    return bytes.toString(isWide ? 'utf16le' : 'latin1');
  }
}
