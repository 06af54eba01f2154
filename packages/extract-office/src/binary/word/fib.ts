// The File Information Block ([MS-DOC] 2.5), which says where everything else in a Word file is.
import { ByteReader, codePageOfLocale } from '@weblode/extract-core/binary';

/** The parts of a document's text, in the order that they are stored. */
const STORIES = [
  'body',
  'footnotes',
  'headers',
  'macros',
  'comments',
  'endnotes',
  'textBoxes',
  'headerTextBoxes',
] as const;
export type Story = (typeof STORIES)[number];

/** Each structure's place in the FIB's list of offsets and sizes. */
const TABLES = {
  styles: 1,
  footnoteMarks: 2,
  footnoteTexts: 3,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  pieces: 33,
  endnoteMarks: 46,
  endnoteTexts: 47,
  drawings: 50,
  lists: 73,
  listOverrides: 74,
} as const;
export type TableName = keyof typeof TABLES;

/** Word 2, Word 6 and 95, or Word 97 and later. */
export type Version = 2 | 6 | 8;

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Fib {
  readonly version: Version;
  readonly isFastSaved: boolean;
  readonly isUnicode: boolean;
  /** For text before Word 97 whose font names no code page. */
  readonly codePage: number;
  readonly textOffset: number;
  readonly stories: ReadonlyMap<Story, Range>;
  table(name: TableName): Uint8Array;
}

/** The part of the FIB that is never encrypted. */
export interface FibBase {
  readonly version: Version;
  readonly tableStream: string;
  readonly encryption: 'none' | 'rc4' | 'xor';
}

const Flag = {
  fastSaved: 0x4,
  encrypted: 0x100,
  secondTable: 0x200,
  unicode: 0x1000,
  obfuscated: 0x8000,
} as const;
const LAYOUTS = {
  2: { lengths: 0x34, storyCount: 5, tables: 0x58, tableCount: 34, entrySize: 6 },
  6: { lengths: 0x34, storyCount: 8, tables: 0x58, tableCount: 38, entrySize: 8 },
  8: { lengths: 0x4c, storyCount: 8, tables: 0x9a, tableCount: 93, entrySize: 8 },
};
const MAC_CHARACTERS = 256;
const MAC_ROMAN_CODE_PAGE = 10_000;

export function readFibBase(main: Uint8Array): FibBase {
  const reader = new ByteReader(main, 2);
  const revision = reader.u16();
  const flags = reader.seek(10).u16();
  const version = revision < 101 ? 2 : revision < 106 ? 6 : 8;
  const cipher = version < 8 || flags & Flag.obfuscated ? 'xor' : 'rc4';
  return {
    version,
    tableStream: flags & Flag.secondTable ? '1Table' : '0Table',
    encryption: flags & Flag.encrypted ? cipher : 'none',
  };
}

export function readFib(main: Uint8Array, tables: Uint8Array): Fib {
  const { version } = readFibBase(main);
  const layout = LAYOUTS[version];
  const reader = new ByteReader(main);
  const flags = reader.seek(10).u16();
  const isMac = reader.seek(20).u16() === MAC_CHARACTERS;
  return {
    version,
    isFastSaved: (flags & Flag.fastSaved) !== 0,
    isUnicode: (flags & Flag.unicode) !== 0,
    codePage: isMac ? MAC_ROMAN_CODE_PAGE : codePageOfLocale(reader.seek(6).u16()),
    textOffset: reader.seek(24).u32(),
    stories: readStories(reader.seek(layout.lengths), layout.storyCount),
    table(name: TableName): Uint8Array {
      if (TABLES[name] >= layout.tableCount) return new Uint8Array();
      const offset = reader.seek(layout.tables + TABLES[name] * layout.entrySize).u32();
      const size = version === 2 ? reader.u16() : reader.u32();
      // A list table's levels follow it, uncounted in its size.
      return tables.subarray(offset, name === 'lists' && size > 0 ? undefined : offset + size);
    },
  };
}

function readStories(reader: ByteReader, count: number): Map<Story, Range> {
  let end = 0;
  return new Map(
    STORIES.slice(0, count).map((story) => {
      const start = end;
      end += Math.max(0, reader.i32());
      return [story, { start, end }];
    }),
  );
}
