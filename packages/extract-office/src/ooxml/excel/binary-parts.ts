// An xlsb workbook ([MS-XLSB]) has the parts of an xlsx, with records in place of elements. This
// gives its records as those elements, so that one reader serves both.
import { ExtractError } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { logicalText, unpackNumber } from '../../binary/excel/cells.js';
import { tolerateDamage } from '../../damage.js';
import { createHolding } from '../../package/holding.js';
import { type Importance, Package } from '../../package/package.js';

/** The children of a `font` or an `rPr`, each with its value. */
type Font = readonly (readonly [name: string, val: string])[];

export class BinaryPackage extends Package {
  /** Strings name their fonts by number, and the styles are read before them. */
  readonly #fonts: Font[] = [];

  override read(name: string, handler: XmlHandler, importance?: Importance): Promise<void> {
    if (!name.endsWith('.bin')) return super.read(name, handler, importance);
    const read = async (): Promise<void> => {
      const elements = new Elements(handler, this.#fonts);
      let rest: Uint8Array = new Uint8Array();
      try {
        for await (const chunk of this.stream(name)) {
          rest = readRecords(Buffer.concat([rest, chunk]), elements);
          createHolding(this.limits)(rest.length);
          await this.output.drain();
        }
      } finally {
        elements.closeTo(0);
      }
      if (rest.length > 0) throw new ExtractError('truncated', `The part ${name} ends early.`);
    };
    return importance === 'main' ? read() : tolerateDamage(this.output, read);
  }
}

/** Reads the whole records, and gives the bytes after them. A type and a size are seven bits a byte. */
function readRecords(bytes: Uint8Array, elements: Elements): Uint8Array {
  let at = 0;
  function number(): number {
    let value = 0;
    for (let shift = 0; shift < 28 && at < bytes.length; shift += 7) {
      value |= (bytes[at] & 0x7f) << shift;
      if (bytes[at++] < 0x80) return value;
    }
    return Number.POSITIVE_INFINITY;
  }
  for (;;) {
    const [start, type, size] = [at, number(), number()];
    if (at + size > bytes.length) return bytes.subarray(start);
    RECORDS[type]?.(new ByteReader(bytes.subarray(at, at + size)), elements);
    at += size;
  }
}

/** Writes balanced elements under a root, whatever the order of the records. */
class Elements {
  readonly fonts: Font[];
  readonly #handler: XmlHandler;
  readonly #open: string[] = [];

  constructor(handler: XmlHandler, fonts: Font[]) {
    this.fonts = fonts;
    this.#handler = handler;
    this.#start('root', {});
  }

  /** Starts a child of the root, which lasts until the next. */
  section(name: string, attributes: XmlAttributes = {}): this {
    this.closeTo(1);
    return this.#start(name, attributes);
  }

  /** A whole element, with its text in a child if `holder` names one. */
  add(name: string, attributes: XmlAttributes, text = '', holder?: string): void {
    const depth = this.#open.length;
    this.#start(name, attributes);
    if (holder) this.#start(holder, {});
    // The reader of xlsx takes _x0041_ for an escape.
    if (text) this.#handler.text?.(text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'));
    this.closeTo(depth);
  }

  /** An element whose children `fill` writes. */
  nest(name: string, attributes: XmlAttributes, fill: () => void): void {
    const depth = this.#open.length;
    this.#start(name, attributes);
    fill();
    this.closeTo(depth);
  }

  addFont(name: string, font: Font = []): void {
    this.nest(name, {}, () => {
      for (const [property, val] of font) this.add(property, { val });
    });
  }

  closeTo(depth: number): void {
    for (const name of this.#open.splice(depth).reverse()) this.#handler.end?.(name);
  }

  #start(name: string, attributes: XmlAttributes): this {
    this.#open.push(name);
    this.#handler.start?.(name, attributes, '');
    return this;
  }
}

type ReadRecord = (body: ByteReader, elements: Elements) => unknown;
type ReadValue = (body: ByteReader) => string | number;

const NO_STRING = 0xffffffff;
const MAX_FONTS = 2 ** 16;
const MARGINS = ['odd', 'even', 'first'].flatMap((page) => [`${page}Header`, `${page}Footer`]);

function string(body: ByteReader): string {
  const length = body.u32();
  return length === NO_STRING ? '' : body.utf16(length);
}

/** Writes a RichStr (2.1.7.121) as runs. Text before the first has the font of its cell. */
function addRuns(body: ByteReader, elements: Elements): void {
  const [isRich, text] = [body.u8() & 1, string(body)];
  let [start, font]: [number, Font | undefined] = [0, undefined];
  const addRun = (end: number): void => {
    if (end <= start) return;
    elements.nest('r', {}, () => {
      elements.addFont('rPr', font);
      elements.add('t', {}, text.slice(start, end));
    });
    start = end;
  };
  for (let left = isRich ? body.u32() : 0; left > 0; left--) {
    addRun(body.u16());
    font = elements.fonts[body.u16()];
  }
  addRun(text.length);
}

function addFont(body: ByteReader, elements: Elements): void {
  const [isStruck, script] = [body.skip(2).u16() & 8, body.skip(2).u16()];
  const font: Font = [
    ['strike', isStruck ? '1' : '0'],
    ['vertAlign', ['baseline', 'superscript', 'subscript'][script]],
    ['name', string(body.skip(13))],
  ];
  if (elements.fonts.length < MAX_FONTS) elements.fonts.push(font);
  elements.addFont('font', font);
}

function placeOf(body: ByteReader): XmlAttributes {
  return { r: referenceOf('', body.u32()), s: `${body.u32() & 0xffffff}` };
}

function referenceOf(row: number | string, column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return `${column < 26 ? '' : referenceOf('', Math.floor(column / 26) - 1)}${letter}${row}`;
}

/** The first and last cell of a range. */
function range(body: ByteReader): string[] {
  const [top, bottom, left, right] = [body.u32(), body.u32(), body.u32(), body.u32()];
  return [referenceOf(top + 1, left), referenceOf(bottom + 1, right)];
}

function cell(t: string, read: ReadValue): ReadRecord {
  return (body: ByteReader, elements: Elements): void => {
    elements.add('c', { ...placeOf(body), t }, `${read(body)}`, 'v');
  };
}

const errorCell = cell('e', (body) => logicalText(body.u8(), true));
const booleanCell = cell('b', (body) => body.u8());
const numberCell = cell('n', (body) => body.f64());
const textCell = cell('str', string);

/** By record type. A formula's cell starts as a plain one does, with its stored result. */
const RECORDS: Readonly<Record<number, ReadRecord | undefined>> = {
  0: (body, elements) => elements.section('row', { r: `${body.u32() + 1}` }),
  2: cell('n', (body) => unpackNumber(body.i32())),
  3: errorCell,
  4: booleanCell,
  5: numberCell,
  6: textCell,
  7: cell('s', (body) => body.u32()),
  8: textCell,
  9: numberCell,
  10: booleanCell,
  11: errorCell,
  19: (body, elements) => elements.nest('si', {}, () => addRuns(body, elements)),
  43: addFont,
  44: (body, elements) =>
    elements.add('numFmt', { numFmtId: `${body.u16()}`, formatCode: string(body) }),
  47: (body, elements) =>
    elements.add('xf', { numFmtId: `${body.skip(2).u16()}`, fontId: `${body.u16()}` }),
  62: (body, elements) =>
    elements.nest('c', { ...placeOf(body), t: 'inlineStr' }, () =>
      elements.nest('is', {}, () => addRuns(body, elements)),
    ),
  146: (_, elements) => elements.closeTo(1),
  153: (body, elements) => elements.add('workbookPr', { date1904: `${body.u8() & 1}` }),
  156: (body, elements) =>
    elements.add('sheet', { 'r:id': string(body.skip(8)), name: string(body) }),
  176: (body, elements) => elements.add('mergeCell', { ref: range(body).join(':') }),
  479: (body, elements) => {
    body.skip(2);
    for (const margin of MARGINS) elements.add(margin, {}, string(body));
  },
  611: (_, elements) => elements.section('fonts'),
  612: (_, elements) => elements.closeTo(1),
  615: (_, elements) => elements.section('numFmts'),
  616: (_, elements) => elements.closeTo(1),
  617: (_, elements) => elements.section('cellXfs'),
  618: (_, elements) => elements.closeTo(1),
  635: (body, elements) => elements.section('comment', { ref: range(body.skip(4))[0] }),
  637: addRuns,
};
