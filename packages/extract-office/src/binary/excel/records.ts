// A workbook is a flat run of BIFF records ([MS-XLS] 2.1.4).
import { ByteReader } from '@weblode/extract-core/binary';

export interface BiffRecord {
  readonly type: number;
  readonly offset: number;
  readonly body: Uint8Array;
  /** The bodies of the Continue records that follow it. */
  readonly continuations: Uint8Array[];
}

export const HEADER_SIZE = 4;
export const END_OF_SUBSTREAM = 0x0a;
const CONTINUE = 0x3c;
/** The record that begins a substream has a type for each generation of the format. */
const BEGINNINGS: ReadonlyMap<number, number> = new Map([
  [0x009, 2],
  [0x209, 3],
  [0x409, 4],
  [0x809, 5],
]);
const BIFF8_REVISION = 0x600;

/** Stops before a record that the stream does not hold in full. */
export function* recordsOf(stream: Uint8Array): Generator<BiffRecord> {
  let record: BiffRecord | undefined;
  for (const reader = new ByteReader(stream); reader.remaining >= HEADER_SIZE; ) {
    const offset = reader.position;
    const type = reader.u16();
    const size = reader.u16();
    if (size > reader.remaining) break;
    if (type === CONTINUE && record) record.continuations.push(reader.take(size));
    else {
      if (record) yield record;
      record = { type, offset, body: reader.take(size), continuations: [] };
    }
  }
  if (record) yield record;
}

export function beginsSubstream({ type }: BiffRecord): boolean {
  return BEGINNINGS.has(type);
}

/** The BIFF version that a beginning record announces: 2, 3, 4, 5 or 8. */
export function versionOf({ type, body }: BiffRecord): number {
  const generation = BEGINNINGS.get(type) ?? 5;
  return generation === 5 && new ByteReader(body).u16() >= BIFF8_REVISION ? 8 : generation;
}
