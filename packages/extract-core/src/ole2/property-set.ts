// OLE property sets ([MS-OLEPS]), where Office programs keep a document's title, author and dates.

import { ByteReader } from '../binary/byte-reader.js';
import { decodeCodePage, UTF_16_CODE_PAGE, WESTERN_CODE_PAGE } from '../binary/code-page.js';
import { ExtractError } from '../errors.js';

export type PropertyValue = string | number | boolean | Date;

export interface PropertySection {
  readonly values: ReadonlyMap<number, PropertyValue>;
  /** The names of user-defined properties, by id. */
  readonly names: ReadonlyMap<number, string>;
}

const DICTIONARY_ID = 0;
const CODE_PAGE_ID = 1;
const Type = {
  i2: 2,
  i4: 3,
  r8: 5,
  bstr: 8,
  bool: 11,
  ui2: 18,
  ui4: 19,
  int: 22,
  uint: 23,
  string: 30,
  wideString: 31,
  fileTime: 64,
} as const;

/** Reads the scalar properties of a stream's one or two sections, leaving out any that are damaged. */
export function readPropertySet(bytes: Uint8Array): PropertySection[] {
  const sections: PropertySection[] = [];
  unlessDamaged(() => {
    const reader = new ByteReader(bytes, 24);
    for (let left = Math.min(reader.u32(), 2); left > 0; left--) {
      sections.push(readSection(bytes, reader.skip(16).u32()));
    }
  });
  return sections;
}

function readSection(stream: Uint8Array, start: number): PropertySection {
  const bytes = stream.subarray(alignedStart(stream, start));
  const reader = new ByteReader(bytes, 4);
  const places: { id: number; offset: number }[] = [];
  for (let left = reader.u32(); left > 0; left--)
    places.push({ id: reader.u32(), offset: reader.u32() });
  // A value ends where the next begins, so that no bytes are decoded twice.
  places.sort((a, b) => a.offset - b.offset);
  const fields = new Map(
    places.map(({ id, offset }, index) => [id, bytes.subarray(offset, places[index + 1]?.offset)]),
  );

  const declared = fields.get(CODE_PAGE_ID);
  const codePage =
    declared && declared.length >= 6 ? new ByteReader(declared, 4).u16() : WESTERN_CODE_PAGE;
  const values = new Map<number, PropertyValue>();
  const names = new Map<number, string>();
  for (const [id, field] of fields) {
    unlessDamaged(() => {
      if (id === DICTIONARY_ID) return readDictionary(new ByteReader(field), codePage, names);
      const value = readValue(new ByteReader(field), codePage);
      if (value !== undefined) values.set(id, value);
    });
  }
  return { values, names };
}

/** Word for Mac states a section's offset up to three bytes early, inside the padding before it. */
function alignedStart(stream: Uint8Array, start: number): number {
  for (let at = start; at < start + 4; at++) {
    if (new ByteReader(stream, at).u32() <= stream.length - at) return at;
  }
  return start;
}

function readValue(reader: ByteReader, codePage: number): PropertyValue | undefined {
  switch (reader.u32() & 0xffff) {
    case Type.i2:
      return reader.i16();
    case Type.ui2:
      return reader.u16();
    case Type.i4:
    case Type.int:
      return reader.i32();
    case Type.ui4:
    case Type.uint:
      return reader.u32();
    case Type.r8:
      return reader.f64();
    case Type.bool:
      return reader.u16() !== 0;
    case Type.bstr:
    case Type.string:
      return readString(reader, Math.min(reader.u32(), reader.remaining), codePage);
    case Type.wideString:
      return readString(reader, Math.min(reader.u32() * 2, reader.remaining), UTF_16_CODE_PAGE);
    case Type.fileTime:
      // Editing time is a duration in the same type; it is given in 100 ns ticks.
      return reader.fileTime() ?? reader.skip(-8).u64();
    default:
      return undefined;
  }
}

function readDictionary(reader: ByteReader, codePage: number, names: Map<number, string>): void {
  const wide = codePage === UTF_16_CODE_PAGE;
  for (let left = reader.u32(); left > 0; left--) {
    const id = reader.u32();
    const length = reader.u32();
    names.set(id, readString(reader, wide ? length * 2 : length, codePage));
    if (wide) reader.skip((length % 2) * 2);
  }
}

function readString(reader: ByteReader, size: number, codePage: number): string {
  return decodeCodePage(reader.take(size), codePage).split('\0', 1)[0];
}

function unlessDamaged(read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof ExtractError)) throw error;
  }
}
