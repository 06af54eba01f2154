// A workbook is a flat run of BIFF records ([MS-XLS] 2.1.4).
import { ByteReader } from '@weblode/extract-core/binary';
import { unsupportedEncryption } from '../encryption/password.js';
import { decryptBlocks, unlockRc4 } from '../encryption/rc4.js';

export interface BiffRecord {
  readonly type: number;
  readonly offset: number;
  readonly body: Uint8Array;
  /** The bodies of the Continue records that follow it. */
  readonly continuations: Uint8Array[];
}

const HEADER_SIZE = 4;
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

// Workbook encryption ([MS-XLS] 2.2.10).

const FILE_PASS = 0x2f;
const SHEET = 0x85;
const RC4 = 1;
const BLOCK_SIZE = 1024;
const CLEAR_RECORDS = new Set([0x809, FILE_PASS, 0xe1, 0x138, 0x194, 0x195, 0x196]);

/** Gives the stream back as it is, unless it is encrypted. */
export function decryptWorkbook(
  stream: Uint8Array,
  version: number,
  password: string | undefined,
): Uint8Array {
  let header: Uint8Array | undefined;
  for (const { type, body } of recordsOf(stream)) {
    if (type === FILE_PASS) header = body;
    if (header || type === END_OF_SUBSTREAM) break;
  }
  if (!header) return stream;
  if (version < 8 || header[0] !== RC4) throw unsupportedEncryption();
  // The key stream runs over every byte, also those that were left in the clear.
  const plain = decryptBlocks(stream, unlockRc4(header.subarray(2), password), BLOCK_SIZE);
  for (const reader = new ByteReader(stream); reader.remaining >= HEADER_SIZE; ) {
    const at = reader.position;
    const type = reader.u16();
    const size = reader.u16();
    const clearSize = CLEAR_RECORDS.has(type) ? size : type === SHEET ? 4 : 0;
    plain.set(stream.subarray(at, at + HEADER_SIZE + clearSize), at);
    reader.skip(size);
  }
  return plain;
}
