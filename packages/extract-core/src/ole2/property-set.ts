// OLE property sets ([MS-OLEPS]), where Office programs keep a document's title, author and dates.

import { ByteReader, beforeZero } from '../binary/byte-reader.js';
import { decodeCodePage, UTF_16_CODE_PAGE, WESTERN_CODE_PAGE } from '../binary/code-page.js';
import { unlessDamaged } from '../errors.js';

export type PropertyValue = string | number | boolean | Date;

export interface PropertySection {
  readonly values: ReadonlyMap<number, PropertyValue>;
  /** The names of user-defined properties, by id. */
  readonly names: ReadonlyMap<number, string>;
}

type ReadValue = (reader: ByteReader, codePage: number) => PropertyValue;

const DICTIONARY_ID = 0;
const CODE_PAGE_ID = 1;
/** How to read a value of each scalar type (2.15). */
const READERS: Readonly<Record<number, ReadValue | undefined>> = {
  2: (reader) => reader.i16(),
  3: (reader) => reader.i32(),
  5: (reader) => reader.f64(),
  8: (reader, codePage) => stringOf(reader.takeAtMost(reader.u32()), codePage),
  11: (reader) => reader.u16() !== 0,
  18: (reader) => reader.u16(),
  19: (reader) => reader.u32(),
  22: (reader) => reader.i32(),
  23: (reader) => reader.u32(),
  30: (reader, codePage) => stringOf(reader.takeAtMost(reader.u32()), codePage),
  31: (reader) => stringOf(reader.takeAtMost(reader.u32() * 2), UTF_16_CODE_PAGE),
  // Editing time is a duration in the same type as a date; it is given in 100 ns ticks.
  64: (reader) => reader.fileTime() ?? reader.skip(-8).u64(),
};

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
      const reader = new ByteReader(field);
      if (id === DICTIONARY_ID) return readDictionary(reader, codePage, names);
      const read = READERS[reader.u32() & 0xffff];
      if (read) values.set(id, read(reader, codePage));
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

function readDictionary(reader: ByteReader, codePage: number, names: Map<number, string>): void {
  const wide = codePage === UTF_16_CODE_PAGE;
  for (let left = reader.u32(); left > 0; left--) {
    const id = reader.u32();
    const length = reader.u32();
    names.set(id, stringOf(reader.take(wide ? length * 2 : length), codePage));
    if (wide) reader.skip((length % 2) * 2);
  }
}

function stringOf(bytes: Uint8Array, codePage: number): string {
  return beforeZero(decodeCodePage(bytes, codePage));
}
