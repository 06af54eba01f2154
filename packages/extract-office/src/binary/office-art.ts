// The record tree that PowerPoint files ([MS-PPT] 2.3) and Office drawings ([MS-ODRAW] 2.2) share.

import type { Output } from '@weblode/extract-core';
import { ByteReader, decodeUtf16 } from '@weblode/extract-core/binary';

export const RECORD_HEADER_SIZE = 8;
export const MAX_NESTING = 64;
const OPTION_TABLES = new Set([0xf00b, 0xf122]);
const WORD_ART_TEXT = 0xc0;

export class ArtRecord {
  readonly type: number;
  readonly instance: number;
  readonly isContainer: boolean;
  readonly body: Uint8Array;
  #children: ArtRecord[] | undefined;

  /** Reads one record. A length that overshoots is cut to what there is. */
  constructor(bytes: Uint8Array, offset: number = 0) {
    const reader = new ByteReader(bytes, offset);
    const options = reader.u16();
    this.instance = options >> 4;
    this.isContainer = (options & 0xf) === 0xf;
    this.type = reader.u16();
    this.body = reader.takeAtMost(reader.u32());
  }

  get children(): readonly ArtRecord[] {
    this.#children ??= recordsIn(this.body);
    return this.#children;
  }

  /** The first child of a type, and of an instance if one is given. */
  child(type: number, instance?: number): ArtRecord | undefined {
    return this.children.find(
      (it) => it.type === type && (instance ?? it.instance) === it.instance,
    );
  }

  find(...types: number[]): ArtRecord[] {
    return findAll(this.children, types);
  }

  /** A 32-bit field of an atom; 0, which is no id, if the atom is too short. */
  number(offset: number): number {
    return offset + 4 <= this.body.length ? new ByteReader(this.body, offset).u32() : 0;
  }

  /** A shape's property: a number, or the bytes of a complex one. */
  option(id: number): number | Uint8Array | undefined {
    for (const { type, instance, body } of this.children) {
      if (!OPTION_TABLES.has(type)) continue;
      const reader = new ByteReader(body);
      for (let i = 0, dataAt = instance * 6; i < instance && reader.remaining >= 6; i++) {
        const key = reader.u16();
        const value = reader.u32();
        const isComplex = key >= 0x8000;
        if ((key & 0x3fff) === id) return isComplex ? body.subarray(dataAt, dataAt + value) : value;
        if (isComplex) dataAt += value;
      }
    }
    return undefined;
  }

  get wordArt(): string {
    const text = this.option(WORD_ART_TEXT);
    return text instanceof Uint8Array ? decodeUtf16(text).replaceAll('\0', '') : '';
  }
}

/** The records that follow one another in some bytes, with `gap` bytes between them. */
export function recordsIn(bytes: Uint8Array, gap: number = 0): ArtRecord[] {
  const records: ArtRecord[] = [];
  for (let offset = 0; offset + RECORD_HEADER_SIZE <= bytes.length; ) {
    const record = new ArtRecord(bytes, offset);
    records.push(record);
    offset += RECORD_HEADER_SIZE + record.body.length + gap;
  }
  return records;
}

/** The outermost records of the given types, at any depth, in order. */
export function findAll(records: readonly ArtRecord[], types: number[], depth = 0): ArtRecord[] {
  return records.flatMap((record) => {
    if (types.includes(record.type)) return [record];
    return record.isContainer && depth < MAX_NESTING
      ? findAll(record.children, types, depth + 1)
      : [];
  });
}

// Pictures in Office drawings ([MS-ODRAW] 2.2.23 to 2.2.32). Metafiles and bare bitmaps are left out.

const STORE_ENTRY = 0xf007;
const ENTRY_SIZE = 36;
const EXTENSIONS: ReadonlyMap<number, string> = new Map([
  [0xf01d, 'jpg'],
  [0xf02a, 'jpg'],
  [0xf01e, 'png'],
  [0xf029, 'tif'],
]);
const ID_SIZE = 16;

/** Embeds the pictures among the records. An entry may point into `delayed` for its picture. */
export async function embedPictures(
  records: readonly ArtRecord[],
  output: Output,
  delayed: Uint8Array = new Uint8Array(),
): Promise<void> {
  let count = 0;
  for (const record of findAll(records, [STORE_ENTRY, ...EXTENSIONS.keys()])) {
    const picture = record.type === STORE_ENTRY ? pictureOf(record.body, delayed) : record;
    if (!picture || !EXTENSIONS.has(picture.type)) continue;
    // One or two ids and a tag byte come first.
    const content = picture.body.subarray(ID_SIZE * (1 + (picture.instance & 1)) + 1);
    output.charge(content.length);
    await output.embed({ content, name: `image${++count}.${EXTENSIONS.get(picture.type)}` });
  }
}

function pictureOf(entry: Uint8Array, delayed: Uint8Array): ArtRecord | undefined {
  if (entry.length < ENTRY_SIZE) return undefined;
  const reader = new ByteReader(entry, 28);
  const offset = reader.u32();
  const inner = entry.subarray(ENTRY_SIZE + reader.skip(1).u8());
  const bytes = inner.length > 0 ? inner : delayed.subarray(offset);
  return bytes.length < RECORD_HEADER_SIZE ? undefined : new ArtRecord(bytes);
}
