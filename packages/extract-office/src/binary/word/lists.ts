// Automatic numbering ([MS-DOC] 2.4.6.3).

import { ByteReader } from '@weblode/extract-core/binary';
import type { List, ListLevel } from '../../numbering/lists.js';
import { numeralStyleOf } from '../../numbering/numerals.js';
import type { Fib } from './fib.js';

const LEVEL_COUNT = 9;

/** The document's lists. A paragraph's `list` property counts them from 1. */
export function readLists(fib: Fib): List[] {
  const [definitionTable, overrideTable] = [fib.table('lists'), fib.table('listOverrides')];
  if (definitionTable.length === 0 || overrideTable.length === 0) return [];
  const table = new ByteReader(definitionTable);
  const definitions = new Map<number, Pick<List, 'levels' | 'counts'>>();
  for (const header of Array.from({ length: table.u16() }, () => table.take(28))) {
    const levels = Array.from({ length: header[26] & 1 ? 1 : LEVEL_COUNT }, () => readLevel(table));
    definitions.set(new ByteReader(header).u32(), { levels, counts: [] });
  }
  const reader = new ByteReader(overrideTable);
  const count = reader.u32();
  const headers = new ByteReader(reader.take(count * 16));
  return Array.from({ length: count }, (_, index) => {
    const definition = definitions.get(headers.seek(index * 16).u32());
    const levels = [...(definition?.levels ?? [])];
    const restarts = new Map<number, number>();
    reader.skip(4);
    for (let overrides = headers.skip(8).u8(); overrides > 0; overrides--) {
      const start = reader.u16();
      const flags = reader.skip(2).u32();
      const level = flags & 0x20 ? readLevel(reader) : undefined;
      if (level) levels[flags & 0xf] = level;
      if (flags & 0x10) restarts.set(flags & 0xf, level?.start ?? start);
    }
    return { levels, counts: definition?.counts ?? [], restarts };
  });
}

function readLevel(reader: ByteReader): ListLevel {
  const start = reader.u16();
  const format = numeralStyleOf(reader.skip(2).u8());
  const flags = reader.u8();
  const formattingSize = reader.skip(18).u8() + reader.u8();
  const limit = reader.u8();
  const label = reader.utf16(reader.skip(1 + formattingSize).u16());
  // Characters 0 to 8 stand for the numbers of those levels.
  const template = label.replace(/[^\P{Cc}\t]/gu, (level) => `%${level.charCodeAt(0) + 1}`);
  const restartLimit = flags & 8 ? limit : LEVEL_COUNT;
  return { start, format, template, isLegal: (flags & 4) !== 0, restartLimit };
}
