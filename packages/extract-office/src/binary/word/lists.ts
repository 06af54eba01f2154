// Automatic numbering ([MS-DOC] 2.4.6.3).
import { ByteReader } from '@weblode/extract-core/binary';
import type { List, ListLevel } from '../../numbering/list-counter.js';
import { numeralStyleOf } from '../../numbering/numerals.js';
import type { Fib } from './fib.js';

interface EditableList extends List {
  readonly levels: (ListLevel | undefined)[];
}

const LEVEL_COUNT = 9;
const BULLET_FORMAT = 23;

/** The document's lists. A paragraph's `list` property counts them from 1. */
export function readLists(fib: Fib): List[] {
  const [definitionTable, overrideTable] = [fib.table('lists'), fib.table('listOverrides')];
  if (definitionTable.length === 0 || overrideTable.length === 0) return [];
  const definitions = readDefinitions(new ByteReader(definitionTable));
  const reader = new ByteReader(overrideTable);
  const count = reader.u32();
  const headers = new ByteReader(reader.take(count * 16));
  return Array.from({ length: count }, (_, index) => {
    const definition = definitions.get(headers.seek(index * 16).u32());
    const list = {
      levels: [...(definition?.levels ?? [])],
      counts: definition?.counts ?? [],
      restarts: new Map(),
    };
    reader.skip(4);
    for (let left = headers.skip(8).u8(); left > 0; left--) applyOverride(reader, list);
    return list;
  });
}

function readDefinitions(reader: ByteReader): Map<number, Pick<List, 'levels' | 'counts'>> {
  const headers = Array.from({ length: reader.u16() }, () => {
    const header = new ByteReader(reader.take(28));
    return { id: header.u32(), length: header.seek(26).u8() & 1 ? 1 : LEVEL_COUNT };
  });
  return new Map(
    headers.map(({ id, length }) => [
      id,
      { levels: Array.from({ length }, () => readLevel(reader)), counts: [] },
    ]),
  );
}

function applyOverride(reader: ByteReader, list: EditableList): void {
  const start = reader.u16();
  const flags = reader.skip(2).u32();
  const depth = flags & 0xf;
  const level = flags & 0x20 ? readLevel(reader) : undefined;
  if (level) list.levels[depth] = level;
  if (flags & 0x10) list.restarts.set(depth, level?.start ?? start);
}

function readLevel(reader: ByteReader): ListLevel {
  const start = reader.u16();
  const code = reader.skip(2).u8();
  const format = code === BULLET_FORMAT ? 'bullet' : numeralStyleOf(code);
  const flags = reader.u8();
  const formattingSize = reader.skip(18).u8() + reader.u8();
  const limit = reader.u8();
  const label = reader.utf16(reader.skip(1 + formattingSize).u16());
  // Characters 0 to 8 stand for the numbers of those levels.
  const template = label.replace(/[^\P{Cc}\t]/gu, (level) => `%${level.charCodeAt(0) + 1}`);
  return {
    start,
    format,
    template,
    isLegal: (flags & 4) !== 0,
    restartLimit: flags & 8 ? limit : LEVEL_COUNT,
  };
}
