// The records of a sheet's cell table ([MS-XLS] 2.1.7.20.6), and their forerunners in BIFF2 to 4.
import { ByteReader } from '@weblode/extract-core/binary';
import type { BiffRecord } from './records.js';
import type { Workbook } from './workbook.js';

export interface Cell {
  readonly row: number;
  readonly column: number;
  text: string;
}

type Kind =
  'integer' | 'number' | 'packed' | 'packedRun' | 'label' | 'shared' | 'logical' | 'formula';

const KINDS: ReadonlyMap<number, Kind> = new Map([
  [0x002, 'integer'],
  [0x003, 'number'],
  [0x203, 'number'],
  [0x27e, 'packed'],
  [0x0bd, 'packedRun'],
  [0x004, 'label'],
  [0x204, 'label'],
  [0x0d6, 'label'],
  [0x0fd, 'shared'],
  [0x005, 'logical'],
  [0x205, 'logical'],
  [0x006, 'formula'],
  [0x206, 'formula'],
  [0x406, 'formula'],
]);
const FORMULA_STRINGS = [0x007, 0x207];
const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};
const Result = { boolean: 1, error: 2 } as const;
const DOUBLE = new DataView(new ArrayBuffer(8));

/** Adds the record's cells, if it holds any. */
export function readCells(record: BiffRecord, workbook: Workbook, cells: Cell[]): void {
  const isBiff2 = workbook.version === 2;
  const lengthSize = isBiff2 ? 1 : 2;
  if (FORMULA_STRINGS.includes(record.type) && cells.length > 0) {
    cells[cells.length - 1].text = workbook.text(record, 0, lengthSize);
  }
  const kind = KINDS.get(record.type);
  if (!kind) return;
  const reader = new ByteReader(record.body);
  const row = reader.u16();
  let column = reader.u16();
  do {
    const style = isBiff2 ? reader.take(3)[0] & 0x3f : reader.u16();
    const value =
      kind === 'label'
        ? workbook.text(record, reader.position, lengthSize)
        : readValue(kind, reader, workbook);
    cells.push({
      row,
      column: column++,
      text: workbook.inFont(typeof value === 'number' ? workbook.show(value, style) : value, style),
    });
  } while (kind === 'packedRun' && reader.remaining >= 6);
}

function readValue(
  kind: Exclude<Kind, 'label'>,
  reader: ByteReader,
  workbook: Workbook,
): string | number {
  switch (kind) {
    case 'integer':
      return reader.u16();
    case 'number':
      return reader.f64();
    case 'packed':
    case 'packedRun':
      return unpackNumber(reader.i32());
    case 'shared':
      return workbook.strings[reader.u32()] ?? '';
    case 'logical':
      return logicalText(reader.u8(), reader.u8() !== 0);
    case 'formula':
      return formulaResult(reader.take(8));
  }
}

/** An RkNumber: an integer or the top 30 bits of a double, perhaps in hundredths. */
export function unpackNumber(packed: number): number {
  DOUBLE.setInt32(0, packed & ~3);
  const value = packed & 2 ? packed >> 2 : DOUBLE.getFloat64(0);
  return packed & 1 ? value / 100 : value;
}

/** The stored result. One that is text is empty here, and follows in a record of its own. */
function formulaResult(bytes: Uint8Array): string | number {
  if (bytes[6] !== 0xff || bytes[7] !== 0xff) return new ByteReader(bytes).f64();
  const [kind, , value] = bytes;
  return kind === Result.boolean || kind === Result.error
    ? logicalText(value, kind === Result.error)
    : '';
}

export function logicalText(value: number, isError: boolean): string {
  if (isError) return ERRORS[value] ?? '#N/A';
  return value ? 'TRUE' : 'FALSE';
}
