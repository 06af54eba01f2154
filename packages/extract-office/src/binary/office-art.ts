// The record tree that PowerPoint files ([MS-PPT] 2.3) and Office drawings ([MS-ODRAW] 2.2) share.
import { ByteReader, decodeUtf16 } from '@weblode/extract-core/binary';

export interface ArtRecord {
  readonly type: number;
  readonly instance: number;
  readonly isContainer: boolean;
  readonly body: Uint8Array;
}

export const RECORD_HEADER_SIZE = 8;
export const MAX_NESTING = 64;
const OPTION_TABLES = new Set([0xf00b, 0xf122]);
const WORD_ART_TEXT = 0xc0;

/** Reads one record. A length that overshoots is cut to what there is. */
export function recordAt(bytes: Uint8Array, offset: number): ArtRecord {
  const reader = new ByteReader(bytes, offset);
  const options = reader.u16();
  const type = reader.u16();
  const body = reader.take(Math.min(reader.u32(), reader.remaining));
  return { type, instance: options >> 4, isContainer: (options & 0xf) === 0xf, body };
}

export function recordsIn(bytes: Uint8Array | undefined): ArtRecord[] {
  const records: ArtRecord[] = [];
  for (let offset = 0; bytes && offset + RECORD_HEADER_SIZE <= bytes.length; ) {
    const record = recordAt(bytes, offset);
    records.push(record);
    offset += RECORD_HEADER_SIZE + record.body.length;
  }
  return records;
}

/** The body of the first record of a type, and of an instance if one is given. */
export function bodyOf(
  records: readonly ArtRecord[],
  type: number,
  instance?: number,
): Uint8Array | undefined {
  return records.find(
    (record) => record.type === type && (instance ?? record.instance) === record.instance,
  )?.body;
}

/** The outermost records of the given types, at any depth, in order. */
export function findAll(
  records: readonly ArtRecord[],
  types: readonly number[],
  depth: number = 0,
): ArtRecord[] {
  return records.flatMap((record) => {
    if (types.includes(record.type)) return [record];
    return record.isContainer && depth < MAX_NESTING
      ? findAll(recordsIn(record.body), types, depth + 1)
      : [];
  });
}

/** A shape's property: a number, or the bytes of a complex one. */
export function shapeOption(
  shape: readonly ArtRecord[],
  id: number,
): number | Uint8Array | undefined {
  for (const { type, instance, body } of shape) {
    if (!OPTION_TABLES.has(type)) continue;
    const reader = new ByteReader(body);
    let dataOffset = instance * 6;
    for (let i = 0; i < instance && reader.remaining >= 6; i++) {
      const key = reader.u16();
      const value = reader.u32();
      const isComplex = key >= 0x8000;
      if ((key & 0x3fff) === id)
        return isComplex ? body.subarray(dataOffset, dataOffset + value) : value;
      if (isComplex) dataOffset += value;
    }
  }
  return undefined;
}

export function wordArtOf(shape: readonly ArtRecord[]): string {
  const text = shapeOption(shape, WORD_ART_TEXT);
  return text instanceof Uint8Array ? decodeUtf16(text).replaceAll('\0', '') : '';
}
