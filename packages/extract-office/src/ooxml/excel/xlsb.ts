// An xlsb workbook ([MS-XLSB]) has the parts of an xlsx, with records in place of elements.
import { checkLimit, createHolding, ExtractError, type Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import type { Run } from '../../flow/runs.js';
import type { Importance, Package } from '../../package/package.js';
import { joinRuns, logicalText, unpackNumber } from '../../spreadsheet/cell-styles.js';
import { type Workbook, workbookParser } from './workbook.js';

const Type = {
  row: 0,
  string: 19,
  font: 43,
  format: 44,
  style: 47,
  properties: 153,
  sheet: 156,
  margins: 479,
  cellStyles: 617,
  cellStylesEnd: 618,
  comment: 635,
  commentText: 637,
} as const;
const NO_STRING = 0xffffffff;
const MAX_FONTS = 2 ** 16;
/** What is read from these stays in memory. */
const KEPT = new Set<number>([Type.sheet, Type.format, Type.style, Type.margins]);
const BYTES_PER_KEPT_RECORD = 64;

export const parse: Parse = workbookParser('xl/workbook.bin', {
  workbook: (part, { parts, sheets, styles }) =>
    readRecords(parts, part, 'main', (type, body) => {
      if (type === Type.properties) styles.date1904 = (body.u8() & 1) === 1;
      if (type === Type.sheet) sheets.push({ id: string(body.skip(8)), name: string(body) });
    }),
  styles(part, { parts, styles }) {
    let isForCells = false;
    return readRecords(parts, part, 'optional', (type, body) => {
      if (type === Type.cellStyles || type === Type.cellStylesEnd)
        isForCells = type === Type.cellStyles;
      else if (type === Type.format) styles.codes.set(body.u16(), string(body));
      else if (type === Type.style && isForCells)
        styles.styles.push({ format: body.skip(2).u16(), font: body.u16() });
      else if (type === Type.font && styles.fonts.length < MAX_FONTS)
        styles.addFont(body.skip(2).u16() & 8, body.skip(2).u16(), string(body.skip(13)));
    });
  },
  strings: (part, book) =>
    readRecords(book.parts, part, 'optional', (type, body) => {
      if (type === Type.string) book.strings.add(joinRuns(richString(body, book)));
    }),
  sheet: (part, book, { table, margins }) =>
    readRecords(book.parts, part, 'optional', (type, body) => {
      if (type === Type.row) table.endRow();
      else if (CELLS[type]) {
        const column = body.u32();
        const style = body.u32() & 0xffffff;
        table.cell(column, book.styles.show(CELLS[type](body, book), style));
      } else if (type === Type.margins) {
        // For odd pages, even pages and the first.
        body.skip(2);
        for (let i = 0; i < 6; i++)
          margins.push({ kind: i % 2 ? 'footer' : 'header', code: string(body) });
      }
    }),
  comments(part, book, take) {
    let cell = '';
    return readRecords(book.parts, part, 'optional', (type, body) => {
      if (type === Type.comment) cell = referenceOf(body.skip(4).u32() + 1, body.skip(4).u32());
      if (type === Type.commentText) take(richString(body, book), cell);
    });
  },
});

type ReadValue = (body: ByteReader, book: Workbook) => string | number;

/** By record type. From 8 to 11 are formulas, which start as plain cells do, with their stored result. */
const CELLS: Readonly<Record<number, ReadValue | undefined>> = {
  2: (body) => unpackNumber(body.i32()),
  3: (body) => logicalText(body.u8(), true),
  4: (body) => logicalText(body.u8(), false),
  5: (body) => body.f64(),
  6: string,
  7: (body, { strings }) => strings.get(body.u32()) ?? '',
  8: string,
  9: (body) => body.f64(),
  10: (body) => logicalText(body.u8(), false),
  11: (body) => logicalText(body.u8(), true),
  62: (body, book) => joinRuns(richString(body, book)),
};

function readRecords(
  parts: Package,
  name: string,
  importance: Importance,
  take: (type: number, body: ByteReader) => void,
): Promise<void> {
  return parts.attempt(importance, async (): Promise<void> => {
    const hold = createHolding(parts.limits);
    let rest: Uint8Array = new Uint8Array();
    for await (const chunk of parts.stream(name)) {
      for (const reader = new ByteReader(Buffer.concat([rest, chunk])); ; ) {
        const start = reader.position;
        const type = reader.varint();
        const size = reader.varint();
        if (size > reader.remaining) {
          rest = reader.bytes.subarray(start);
          break;
        }
        if (KEPT.has(type)) hold(BYTES_PER_KEPT_RECORD + size);
        take(type, new ByteReader(reader.take(size)));
      }
      checkLimit('maxHeldBytes', parts.limits, rest.length);
      await parts.output.drain();
    }
    if (rest.length > 0) throw new ExtractError('truncated', `The part ${name} ends early.`);
  });
}

function string(body: ByteReader): string {
  const length = body.u32();
  return length === NO_STRING ? '' : body.utf16(length);
}

/** A RichStr (2.1.7.121). */
function richString(body: ByteReader, { styles }: Workbook): Run[] {
  const [isRich, text] = [body.u8() & 1, string(body)];
  const changes: [number, number][] = [];
  for (let left = isRich ? body.u32() : 0; left > 0; left--) changes.push([body.u16(), body.u16()]);
  return styles.runsOf(text, changes);
}

function referenceOf(row: number | string, column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return `${column < 26 ? '' : referenceOf('', Math.floor(column / 26) - 1)}${letter}${row}`;
}
