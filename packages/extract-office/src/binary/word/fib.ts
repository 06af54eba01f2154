// The File Information Block ([MS-DOC] 2.5), which says where everything else in a Word file is.

import type { Output } from '@weblode/extract-core';
import { ByteReader, codePageOfLocale } from '@weblode/extract-core/binary';
import type { CompoundStorage } from '@weblode/extract-core/ole2';
import { readIfPresent, readRequired } from '../compound-document.js';
import { unsupportedEncryption } from '../encryption/password.js';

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

/** Word 2, Word 6 and 95, or Word 97 and later. */
export type Version = 2 | 6 | 8;

export interface Range {
  readonly start: number;
  readonly end: number;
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

const CLEAR_SIZE = 68;
const CIPHER_BLOCK_SIZE = 512;

/** A Word file's three streams, decrypted, with what its FIB says of them. */
export class Fib {
  readonly main: Uint8Array;
  readonly data: Uint8Array;
  readonly version: Version;
  readonly isFastSaved: boolean;
  readonly isUnicode: boolean;
  /** For text before Word 97 whose font names no code page. */
  readonly codePage: number;
  readonly textOffset: number;
  readonly stories = new Map<Story, Range>();
  readonly #tables: Uint8Array;

  static async read(root: CompoundStorage, output: Output, password?: string): Promise<Fib> {
    const main = await readRequired(root, 'WordDocument', output);
    const version = versionOf(main);
    const flags = new ByteReader(main, 10).u16();
    const isEncrypted = flags & Flag.encrypted;
    if (isEncrypted && (version < 8 || flags & Flag.obfuscated)) throw unsupportedEncryption();
    if (version < 8) return new Fib([main, main, new Uint8Array()]);
    const tables = await readRequired(root, flags & Flag.secondTable ? '1Table' : '0Table', output);
    const streams = [main, tables, await readIfPresent(root, 'Data')];
    if (!isEncrypted) return new Fib(streams);
    const { unlockRc4, decryptBlocks } = await import('../encryption/rc4.js');
    const keys = unlockRc4(tables, password);
    const plain = streams.map((bytes) => decryptBlocks(bytes, keys, CIPHER_BLOCK_SIZE));
    plain[0].set(main.subarray(0, CLEAR_SIZE));
    return new Fib(plain);
  }

  private constructor(streams: Uint8Array[]) {
    [this.main, this.#tables, this.data] = streams;
    const reader = new ByteReader(this.main);
    const locale = reader.seek(6).u16();
    const flags = reader.seek(10).u16();
    const isMac = reader.seek(20).u16() === MAC_CHARACTERS;
    this.version = versionOf(this.main);
    this.isFastSaved = (flags & Flag.fastSaved) !== 0;
    this.isUnicode = (flags & Flag.unicode) !== 0;
    this.codePage = isMac ? MAC_ROMAN_CODE_PAGE : codePageOfLocale(locale);
    this.textOffset = reader.seek(24).u32();
    const { lengths, storyCount } = LAYOUTS[this.version];
    reader.seek(lengths);
    for (let at = 0, end = 0; at < storyCount; at++) {
      const start = end;
      end += Math.max(0, reader.i32());
      this.stories.set(STORIES[at], { start, end });
    }
  }

  table(name: keyof typeof TABLES): Uint8Array {
    const { tables, tableCount, entrySize } = LAYOUTS[this.version];
    if (TABLES[name] >= tableCount) return new Uint8Array();
    const reader = new ByteReader(this.main, tables + TABLES[name] * entrySize);
    const offset = reader.u32();
    const size = this.version === 2 ? reader.u16() : reader.u32();
    // A list table's levels follow it, uncounted in its size.
    return this.#tables.subarray(offset, name === 'lists' && size > 0 ? undefined : offset + size);
  }
}

function versionOf(main: Uint8Array): Version {
  const revision = new ByteReader(main, 2).u16();
  return revision < 101 ? 2 : revision < 106 ? 6 : 8;
}
